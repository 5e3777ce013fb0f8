// Compiles Lingui's macros. Babel is slow, so it sees only the files that import them.

import { type PluginObj, transformAsync, types } from "@babel/core";
import linguiMacro from "@lingui/babel-plugin-lingui-macro";
import { makeConfig } from "@lingui/conf";
import type { Plugin } from "vite";

/** The English of each message, by its id. */
export type Messages = Record<string, string>;

/** Put before each id in the code, so that the build can find it again. */
export const ID_MARK = "message-id:";

const linguiConfig = makeConfig({ locales: ["en"] }, { skipValidation: true });

/** Moves the English out of the descriptors that the macros left, and into `found`. */
const takeMessages = (found: Messages): PluginObj => ({
  post({ path: program }) {
    program.traverse({
      ObjectExpression(descriptor) {
        if (!descriptor.node.leadingComments?.some(({ value }) => value === "i18n")) return;
        const [id, message] = ["id", "message"].map((name) =>
          descriptor
            .get("properties")
            .filter((property) => property.isObjectProperty())
            .find((property) => property.get("key").isIdentifier({ name })),
        );
        if (!id || !message) throw descriptor.buildCodeFrameError("A message needs its English.");
        const hash = id.get("value").evaluate().value;
        found[hash] = message.get("value").evaluate().value;
        id.get("value").replaceWith(types.stringLiteral(ID_MARK + hash));
        message.remove();
      },
    });
  },
  visitor: {},
});

/** With `messagesByFile`, the English goes there. Without it, as in tests, it stays in the code. */
export const macros = (messagesByFile?: Map<string, Messages>): Plugin => ({
  name: "macros",
  enforce: "pre",
  transform: {
    filter: { id: /\/src\/.*\.tsx?$/, code: "@lingui/core/macro" },
    async handler(code, filename) {
      const found: Messages = {};
      messagesByFile?.set(filename, found);
      const result = await transformAsync(code, {
        filename,
        babelrc: false,
        configFile: false,
        browserslistConfigFile: false,
        retainLines: true,
        parserOpts: { plugins: filename.endsWith("x") ? ["typescript", "jsx"] : ["typescript"] },
        plugins: [
          [linguiMacro, { linguiConfig, stripMessageField: false }],
          ...(messagesByFile ? [takeMessages(found)] : []),
        ],
      });
      return { code: result?.code ?? code, map: null };
    },
  },
});

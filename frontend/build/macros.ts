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

/** Turns each `_({ id, message, values })` into `_(id, values)`, and puts the English in `found`. */
const takeMessages = (found: Messages): PluginObj => ({
  post({ path: program }) {
    program.traverse({
      ObjectExpression(descriptor) {
        if (!descriptor.node.leadingComments?.some(({ value }) => value === "i18n")) return;
        const property = (name: string) =>
          descriptor
            .get("properties")
            .filter((each) => each.isObjectProperty())
            .find((each) => each.get("key").isIdentifier({ name }));
        const [id, message] = ["id", "message"].map(property);
        if (!id || !message) throw descriptor.buildCodeFrameError("A message needs its English.");
        const hash = id.get("value").evaluate().value;
        found[hash] = message.get("value").evaluate().value;
        const values = property("values")?.node.value as types.Expression | undefined;
        const short = types.stringLiteral(ID_MARK + hash);
        const call = descriptor.parent;
        if (!types.isCallExpression(call)) throw descriptor.buildCodeFrameError("Call it at once.");
        call.arguments = values ? [short, values] : [short];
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

// Tests run without catalogues: each message keeps its English in the code.

import { i18n } from "@lingui/core";

i18n.loadAndActivate({ locale: "en", locales: ["en-GB"], messages: {} });

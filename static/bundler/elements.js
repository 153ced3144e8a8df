// The elements, as a bundler takes them. Its build has no full page to link to.

import { define } from "../element/define.js";
import { styles } from "./generated.js";
import { importLanguage, unpack } from "./packed.js";

define(async (name) => [await unpack(name), styles], importLanguage, "");

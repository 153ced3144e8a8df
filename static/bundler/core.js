// The API, as a bundler takes it.

import { createApi } from "../api/functions.js";
import { importLanguage, unpack } from "./packed.js";

const api = createApi(() => unpack("api"), importLanguage);

export default api.init;
export const { magic, cube, link, loadLanguage } = api;

// The API, as a bundler takes it.

import { createApi } from "../api/functions.js";
import { unpack } from "./packed.js";

const api = createApi(() => unpack("api"));

export default api.init;
export const { magic, cube, link } = api;

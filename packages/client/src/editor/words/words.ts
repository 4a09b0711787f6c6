import { inLanguage } from "../../text/text.ts";
import { de } from "./de.ts";
import { en } from "./en.ts";
import { es } from "./es.ts";

export const words = inLanguage({ en, es, de });

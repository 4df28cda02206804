import { CONSUMER } from "./themes/consumer.js";
import { EDUCATION } from "./themes/education.js";
import { FOOD } from "./themes/food.js";
import { HEALTH } from "./themes/health.js";
import { LEISURE } from "./themes/leisure.js";
import { MEDIA } from "./themes/media.js";
import { MIND } from "./themes/mind.js";
import { MONEY } from "./themes/money.js";
import { PLACES } from "./themes/places.js";
import { POLITICS } from "./themes/politics.js";
import { SOCIETY } from "./themes/society.js";
import { TECHNOLOGY } from "./themes/technology.js";
import { WORK } from "./themes/work.js";

/** Each line names a theme as researchers do and, after the colon, how questionnaires ask about it, commonest first. */
export const THEMES = [
  CONSUMER,
  EDUCATION,
  FOOD,
  HEALTH,
  LEISURE,
  MEDIA,
  MIND,
  MONEY,
  PLACES,
  POLITICS,
  SOCIETY,
  TECHNOLOGY,
  WORK,
].join("");

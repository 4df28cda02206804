import type { Field } from "./field.js";
import { CRIME } from "./fields/crime.js";
import { EDUCATION } from "./fields/education.js";
import { ENVIRONMENT } from "./fields/environment.js";
import { EVERYDAY } from "./fields/everyday.js";
import { FAMILY } from "./fields/family.js";
import { FOOD } from "./fields/food.js";
import { HABITS } from "./fields/habits.js";
import { HEALTH } from "./fields/health.js";
import { HOUSING } from "./fields/housing.js";
import { IDENTITY } from "./fields/identity.js";
import { ISSUES } from "./fields/issues.js";
import { LEISURE } from "./fields/leisure.js";
import { LIVELIHOODS } from "./fields/livelihoods.js";
import { MEDIA } from "./fields/media.js";
import { MONEY } from "./fields/money.js";
import { PERSONALITY } from "./fields/personality.js";
import { POLITICS } from "./fields/politics.js";
import { RELIGION } from "./fields/religion.js";
import { SHOPPING } from "./fields/shopping.js";
import { SOFTWARE } from "./fields/software.js";
import { TRANSPORT } from "./fields/transport.js";
import { WORK } from "./fields/work.js";

const FIELDS = [
  CRIME,
  EDUCATION,
  ENVIRONMENT,
  EVERYDAY,
  FAMILY,
  FOOD,
  HABITS,
  HEALTH,
  HOUSING,
  IDENTITY,
  ISSUES,
  LEISURE,
  LIVELIHOODS,
  MEDIA,
  MONEY,
  PERSONALITY,
  POLITICS,
  RELIGION,
  SHOPPING,
  SOFTWARE,
  TRANSPORT,
  WORK,
];

const ofAllFields = (part: keyof Field): string => FIELDS.map((field) => field[part]).join("");

export const EQUIVALENTS = ofAllFields("equivalents");
export const KINDS = ofAllFields("kinds");
export const NAMINGS = ofAllFields("namings");

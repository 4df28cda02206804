import { expect, it } from "vitest";
import { callerFromClaims } from "./claims.js";

const callerWith = (claims: object, rules = {}) =>
  callerFromClaims({ iss: "https://id.example", sub: "7", ...claims }, { prefix: "", ...rules });

it("reads limits from lists and from text", () => {
  expect(callerWith({ datasets: ["a", "b"] })).toMatchObject({ role: "reader", datasets: ["a", "b"] });
  expect(callerWith({ datasets: "a, b", locations: "UK; loc_north" })).toMatchObject({
    datasets: ["a", "b"],
    locations: expect.arrayContaining(["s2_44", "loc_north"]),
  });
  expect(callerWith({ datasets: "*", role: ["admin"] })).toMatchObject({
    role: "admin",
    datasets: undefined,
    locations: undefined,
  });
  expect(callerWith({ datasets: "a", role: "not-admin" }).role).toBe("reader");
  expect(callerWith({ datasets: "a", locations: "Atlanta, Georgia" }).locations).not.toContain("s2_995");
});

it.for([
  {},
  { role: "admin" },
  { datasets: [] },
  { datasets: true },
  { datasets: "a", locations: "" },
  { datasets: "a", locations: null },
  { datasets: "a", locations: [44] },
])("grants nothing for %j", (claims) => {
  expect(() => callerWith(claims)).toThrow("grants nothing");
});

it("uses the operator's default only where the claim is absent", () => {
  const rules = { defaultDatasets: ["open"] };
  expect(callerWith({}, rules).datasets).toEqual(["open"]);
  expect(callerWith({ datasets: "a" }, rules).datasets).toEqual(["a"]);
  expect(() => callerWith({ datasets: [] }, rules)).toThrow("grants nothing");
});

it("knows people by their subject, and names them by an address only if it is verified", () => {
  const ana = { datasets: "a", email: "ana@acme.example" };
  expect(callerWith({ ...ana, email_verified: true }).name).toBe("oauth:ana@acme.example");
  expect(callerWith(ana).name).toBe("oauth:7");
  expect(callerWith({ ...ana, sub: "8" }).id).not.toBe(callerWith(ana).id);
});

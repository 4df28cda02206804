import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import type { TokenRequest } from "../../src/server/web/tokens.js";
import { json } from "../api/http.js";
import { useOverview } from "../api/queries.js";
import { Checklist } from "../pickers/checklist.js";
import { Field, Select, submitting } from "../ui/controls.js";
import { Failure } from "../ui/states.js";

export interface NewToken {
  token: string;
  warnings: string[];
}

const ROLES = { reader: "Reader", admin: "Administrator" };
const ROLE_HINTS = {
  reader: "Sees figures, but none on a very small base.",
  admin: "Sees figures on any base. With no limits, also imports and makes tokens.",
};
const LIFETIMES = { 7: "In a week", 30: "In 30 days", 90: "In 90 days", 365: "In a year", never: "Never" };

const orAll = (codes: string[]): string[] | undefined => (codes.length ? codes : undefined);

export function TokenForm({ onMade }: { onMade(made: NewToken): void }): ReactNode {
  const { datasets } = useOverview();
  const [name, setName] = useState("");
  const [role, setRole] = useState<keyof typeof ROLES>("reader");
  const [days, setDays] = useState("90");
  const [codes, setCodes] = useState<string[]>([]);
  const [places, setPlaces] = useState<string[]>([]);
  const locations = [...new Map(datasets.flatMap(({ locations }) => locations.map((one) => [one.code, one]))).values()];
  const body: TokenRequest = {
    name,
    admin: role === "admin",
    days: Number(days) || undefined,
    dataset: orAll(codes),
    location: orAll(places),
  };
  const making = useMutation({
    mutationFn: () => json<NewToken>("api/app/tokens", { body }),
    onSuccess: (made) => onMade(made),
  });
  return (
    <form className="stack" onSubmit={submitting(() => making.mutate())}>
      <Field label="Name" hint="Who it is for. Tokens with one name share their saved audiences.">
        <input required value={name} onChange={({ target }) => setName(target.value)} />
      </Field>
      <div className="fields">
        <Field label="Role" hint={ROLE_HINTS[role]}>
          <Select options={ROLES} value={role} onChange={setRole} />
        </Field>
        <Field label="Expires">
          <Select<string> options={LIFETIMES} value={days} onChange={setDays} />
        </Field>
      </div>
      <details>
        <summary>{codes.length ? `Only ${codes.length} of the datasets` : "Every dataset, future ones too"}</summary>
        <Checklist label="Datasets" options={datasets} chosen={codes} onChange={setCodes} />
      </details>
      <details>
        <summary>{places.length ? `Only ${places.length} of the places` : "Every place"}</summary>
        <Checklist label="Places" options={locations} chosen={places} onChange={setPlaces} />
      </details>
      <Failure error={making.error} />
      <button type="submit" className="primary" disabled={making.isPending}>
        Create token
      </button>
    </form>
  );
}

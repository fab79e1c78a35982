// Compiled and run by `.ci/clients`, beside the types that openapi-typescript has generated.
import createClient from "openapi-fetch";
import type { components, paths } from "./api.js";

declare const process: { argv: string[] };
const api = createClient<paths>({ baseUrl: process.argv[2] });

function same(found: unknown, wanted: unknown) {
  if (found !== wanted) throw new Error(`Expected ${wanted}, got ${found}`);
}

const checked = await api.POST("/api/v1/check", { body: { clue: "mice", board: ["MOUSE", { word: "MOON" }] } });
same(checked.data?.verdict, "illegal");
const evidence: components["schemas"]["Finding"]["evidence"] = { lemma: "mouse" };
same(checked.data?.findings[0].evidence.lemma, evidence.lemma);

// @ts-expect-error: the board is required.
const refused = await api.POST("/api/v1/check", { body: { clue: "mice" } });
same(refused.error?.field, "board");

const batch: components["schemas"]["BatchCheck"] = {
  clues: ["luck", { clue: "luck", targets: ["SUN"] }],
  board: ["HORSESHOE", null, "MOON"],
};
const results = (await api.POST("/api/v1/check/batch", { body: batch })).data?.results;
same(results?.map((result) => ("error" in result ? result.error.status : result.verdict)).join(), "legal,422");

const created = (await api.POST("/api/v1/games", { body: { preset: "codenames", seed: 7 } })).data!;
const columns: number = created.game.rules.columns;
same(columns, 5);
const moved = await api.POST("/api/v1/games/{game}/moves", {
  params: { path: { game: created.id } },
  headers: { Authorization: `Bearer ${created.tokens.referee}` },
  body: { type: "clue", number: 2 },
});
same(moved.data?.attacks_left, 3);

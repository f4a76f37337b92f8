// Runs tetris-fumen, from the folder given, on a JSON list from standard input.
// Pages become a fumen, and a fumen becomes pages.
const { readFileSync } = require("node:fs");
const { decoder, encoder, Field } = require(process.argv[2]);

const rowsOf = (field) =>
  field
    .str({ garbage: false })
    .replaceAll("X", "#")
    .replaceAll("_", ".")
    .split("\n")
    .filter(Boolean);
const marksOf = (rows) => rows.join("").replaceAll("#", "X").replaceAll(".", "_");

function encode(pages) {
  return encoder.encode(
    pages.map(({ board, waiting, ...page }) => ({
      ...page,
      field: board && Field.create(marksOf(board), marksOf([waiting ?? ".........."])),
    })),
  );
}

function decode(fumen) {
  return decoder.decode(fumen).map((page) => {
    const after = page.field;
    if (page.operation) after.fill(page.operation, true);
    after.clearLine();
    return {
      board: rowsOf(page.field),
      comment: page.comment,
      kind: page.operation?.type ?? null,
      cells: page.operation
        ? page
            .mino()
            .positions()
            .map(({ x, y }) => [x, y])
        : [],
      after: rowsOf(after),
      flags: page.flags,
    };
  });
}

const jobs = JSON.parse(readFileSync(0, "utf8"));
console.log(JSON.stringify(jobs.map((job) => (Array.isArray(job) ? encode(job) : decode(job)))));

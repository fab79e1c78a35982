// @ts-check
/**
 * How the cards lie: as the text showed them, or else as the rules have it.
 * @param {{cards: unknown[], columns?: number | null}} reading
 * @param {{columns: number, rows: number}} grid The rules' own.
 * @returns {{columns: number, size: number, partial: boolean}} `size` is how many cards there should be.
 */
export function shapeOf({ cards, columns: shown }, grid) {
  const columns = shown ?? grid.columns;
  const rows = Math.ceil(cards.length / columns);
  // Tables lay their cards out nearly square, so two or three lines are the start of a board, or a few of it.
  const size =
    columns * (columns === grid.columns ? grid.rows : rows >= 4 ? rows : Math.max(rows, columns, 4));
  return { columns, size, partial: cards.length < size };
}

/**
 * Whether these are the 5×5 cards of Codenames under rules for another grid.
 * @param {{cards: unknown[], columns?: number | null}} reading @param {{columns: number, rows: number}} grid
 */
export function looksLikeCodenames({ cards, columns }, grid) {
  return cards.length === 25 && (columns ?? 5) === 5 && grid.columns * grid.rows !== 25;
}

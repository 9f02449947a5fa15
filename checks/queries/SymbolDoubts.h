// Finds where an unknown dialect leaves open what a symbol's name means. Going
// to a likely definition is harmless; a rename must be sure of every mention.

#ifndef MLIRD_CHECKS_QUERIES_SYMBOLDOUBTS_H
#define MLIRD_CHECKS_QUERIES_SYMBOLDOUBTS_H

namespace mlird {

struct Piece;
struct Statement;

/// A statement that names the symbol of `definer`, and may or may not mean it.
const Statement *findDoubtfulMention(const Piece &definer);

} // namespace mlird

#endif

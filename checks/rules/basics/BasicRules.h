// The basic rules that the engine and the report treat in a way of their own.

#ifndef MLIRD_CHECKS_RULES_BASICS_BASICRULES_H
#define MLIRD_CHECKS_RULES_BASICS_BASICRULES_H

#include "checks/base/Rule.h"

namespace mlird {

extern const Rule dominance;
extern const Rule invalidIgnore;
extern const Rule missingAttribute;
extern const Rule mlirCrash;
extern const Rule redefinition;
extern const Rule syntaxError;
extern const Rule terminator;
extern const Rule typeMismatch;
extern const Rule undefinedAlias;
extern const Rule undefinedBlock;
extern const Rule undefinedSymbol;
extern const Rule undefinedValue;
extern const Rule unknownOp;
extern const Rule verifier;

} // namespace mlird

#endif

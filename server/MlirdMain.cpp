#include "server/MlirdMain.h"

#include "server/MlirdMain.h"

int main(int argc, char **argv) { return mlird::mlirdMain(argc, argv); }

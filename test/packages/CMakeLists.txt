# source.sh builds downstream/ outside the tree. This target only tells
# clang-tidy how to compile it.
add_library(mlird_downstream OBJECT EXCLUDE_FROM_ALL
            downstream/FixFirst.cpp downstream/main.cpp)
target_link_libraries(mlird_downstream PRIVATE mlird_checks)

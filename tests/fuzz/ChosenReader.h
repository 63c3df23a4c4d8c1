#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace footlight::tests {

/// One of several readers in a target. An input's first byte chooses which of them gets the rest.
struct FuzzedReader {
    void (*read)(std::string_view bytes);
    std::vector<std::string> seeds;
};

/// Each target that is linked with ChosenReader.cpp defines it.
std::vector<FuzzedReader> fuzzedReaders();

/// The contents of a file of the project, for a seed.
std::string sourceFile(const char* path);

} // namespace footlight::tests

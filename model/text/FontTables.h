#pragma once

#include <initializer_list>
#include <string>
#include <vector>

/// Putting font files together.
namespace footlight::text {

struct FontTable {
    const char* tag;
    std::string bytes;
};

/// Each in two bytes, the high one first.
std::string tableWords(const std::vector<int>& values);

std::string fileOfTables(std::initializer_list<FontTable> tables);

/// One face of a .ttc file, as a file of its own.
std::string faceOfCollection(const std::string& collection, unsigned index);

} // namespace footlight::text

// Imports any bytes as a Director file.

#include "model/storage/Disk.h"
#include "tests/fuzz/RoundTrip.h"
#include "tests/model/director/DirectorFile.h"

/// Puts a movie, a projector and a Shockwave file of each version in the corpus, whose folder is the first argument.
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv)
{
    if (*argc < 2)
        return 0;
    for (const int version : {4, 5, 6, 7, 11}) {
        const QString path = QString("%1/seed-%2").arg((*argv)[1]).arg(version);
        footlight::tests::DirectorFile file = footlight::tests::variedFile(version);
        file.members()[4].script.clear();
        std::ignore = footlight::storage::writeFile(path, file.bytes());
        std::ignore = footlight::storage::writeFile(path + ".exe", footlight::tests::projectorOf({{"a.dir", file}}));
        file.isCompressed = true;
        std::ignore = footlight::storage::writeFile(path + ".dcr", file.bytes());
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    if (const auto imported = footlight::director::importBytes({reinterpret_cast<const char*>(data), size}))
        footlight::tests::checkRoundTrip(imported->movie);
    return 0;
}

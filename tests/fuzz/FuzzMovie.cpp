// Reads any bytes as a movie.json, or if they begin like one as a ZIP file.

#include "model/storage/Disk.h"
#include "model/storage/MovieFile.h"
#include "tests/fuzz/RoundTrip.h"

#include <QTemporaryDir>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    using namespace footlight;
    static const QTemporaryDir folder;
    const std::string_view bytes(reinterpret_cast<const char*>(data), size);
    const QString path = folder.filePath("movie.footlight");
    const bool isZip = bytes.starts_with("PK") && storage::writeFile(path, bytes);
    if (const Result<movie::Movie> movie = isZip ? storage::loadMovie(path) : tests::movieOfJson(bytes))
        tests::checkRoundTrip(*movie);
    return 0;
}

#include "tests/fuzz/ChosenReader.h"

#include "model/storage/Disk.h"

#include <QGuiApplication>
#include <QLoggingCategory>

namespace footlight::tests {

std::string sourceFile(const char* path)
{
    return *storage::readFile(QStringLiteral(FOOTLIGHT_SOURCE_DIR "/") + path, 1 << 20);
}

namespace {

const std::vector<FuzzedReader>& allReaders()
{
    static const std::vector<FuzzedReader> readers = fuzzedReaders();
    return readers;
}

} // namespace

} // namespace footlight::tests

/// Puts the seeds in the corpus, whose folder is the first argument.
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv)
{
    using namespace footlight;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    QLoggingCategory::setFilterRules("*.warning=false");
    static const QGuiApplication application(*argc, *argv);
    const QString corpus = QGuiApplication::arguments().value(1);
    char choice = 0;
    int count = 0;
    for (const tests::FuzzedReader& reader : tests::allReaders()) {
        for (const std::string& seed : reader.seeds) {
            if (!corpus.isEmpty())
                std::ignore = storage::writeFile(QString("%1/seed-%2").arg(corpus).arg(++count), choice + seed);
        }
        ++choice;
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    const auto& readers = footlight::tests::allReaders();
    if (size > 0)
        readers[data[0] % readers.size()].read({reinterpret_cast<const char*>(data) + 1, size - 1});
    return 0;
}

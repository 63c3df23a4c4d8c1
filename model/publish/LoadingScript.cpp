#include "model/publish/LoadingScript.h"

#include "model/media/Conversions.h"

namespace footlight::publish {

namespace {

class LoadingScript final : public movie::LargeFile {
public:
    LoadingScript(const QString& address, movie::File contents)
        : m_opening("footlight.receive(\"" + address.toStdString() + "\", \"")
        , m_contents(std::move(contents))
    {
    }

    std::int64_t size() const override { return std::ssize(m_opening) + digitCount() + std::ssize(closing); }

    std::string read(std::int64_t offset, std::int64_t count) const override
    {
        std::string text;
        const auto addFrom = [&](std::string_view part, std::int64_t start) {
            const std::int64_t from = offset + std::ssize(text) - start;
            if (from >= 0 && from < std::ssize(part))
                text += part.substr(from, count - std::ssize(text));
        };
        addFrom(m_opening, 0);
        // Three bytes make four digits.
        const std::int64_t group = std::max<std::int64_t>(offset - std::ssize(m_opening), 0) / 4;
        const std::string bytes = m_contents.read(3 * group, 3 * (count / 4 + 2));
        addFrom(media::borrowedBytes(bytes).toBase64().toStdString(), std::ssize(m_opening) + 4 * group);
        addFrom(closing, std::ssize(m_opening) + digitCount());
        return text;
    }

private:
    static constexpr std::string_view closing = "\");\n";

    std::int64_t digitCount() const { return (m_contents.size() + 2) / 3 * 4; }

    std::string m_opening;
    movie::File m_contents;
};

} // namespace

movie::File loadingScript(const QString& address, movie::File contents)
{
    return {.large = std::make_shared<LoadingScript>(address, std::move(contents))};
}

} // namespace footlight::publish

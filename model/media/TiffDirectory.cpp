#include "model/media/TiffDirectory.h"

namespace footlight::media {

namespace {

constexpr std::uint32_t tiffShort = 3;
constexpr std::uint32_t tiffLong = 4;

std::size_t entryCountSize(std::size_t wordSize)
{
    return wordSize == 8 ? 8 : 2;
}

} // namespace

TiffDirectory::TiffDirectory(std::string_view bytes)
    : m_file{bytes, bytes.starts_with("MM")}
    , m_wordSize(m_file.u16(2) == '+' ? 8 : 4)
{
    const std::size_t entrySize = 4 + 2 * m_wordSize;
    const FileFields directory{m_file.part(m_file.number(m_wordSize, m_wordSize)), m_file.isBigEndian};
    std::size_t at = entryCountSize(m_wordSize);
    for (std::uint64_t left = directory.number(0, at); left > 0 && at + entrySize <= directory.bytes.size();
         --left, at += entrySize)
        m_entries.try_emplace(directory.u16(at), directory.part(at, entrySize));
}

std::string_view TiffDirectory::values(Tag tag) const
{
    const auto found = m_entries.find(tag);
    if (found == m_entries.end())
        return {};
    const FileFields entry{found->second, m_file.isBigEndian};
    const std::size_t size = entry.number(4, m_wordSize)
                             * (entry.u16(2) == tiffShort  ? 2
                                : entry.u16(2) == tiffLong ? 4
                                                           : 1);
    // Values that fit are stored in place of their address.
    return size <= m_wordSize ? entry.part(4 + m_wordSize, size)
                              : m_file.part(entry.number(4 + m_wordSize, m_wordSize), size);
}

std::uint64_t TiffDirectory::number(Tag tag) const
{
    const FileFields field{values(tag).substr(0, 4), m_file.isBigEndian};
    return field.number(0, field.bytes.size());
}

QByteArray TiffDirectory::fileWith(const std::map<Tag, std::vector<std::uint16_t>>& changes) const
{
    const auto field = [this](std::uint64_t value, std::size_t size) {
        std::string bytes(size, 0);
        for (std::size_t index = 0; index < size; ++index)
            bytes[m_file.isBigEndian ? size - 1 - index : index] = static_cast<char>(value >> 8 * index);
        return bytes;
    };
    std::map<std::uint32_t, std::string> entries(m_entries.begin(), m_entries.end());
    for (const auto& [tag, numbers] : changes) {
        std::string& entry = entries[tag] = field(tag, 2) + field(tiffShort, 2) + field(numbers.size(), m_wordSize);
        for (const std::uint16_t value : numbers)
            entry += field(value, 2);
        entry.resize(4 + 2 * m_wordSize);
    }
    // A new directory goes at the end, so that every address in the old one stays true.
    QByteArray file = QByteArrayView(m_file.bytes).toByteArray();
    const auto wordSize = static_cast<qsizetype>(m_wordSize);
    file.replace(wordSize, wordSize, field(m_file.bytes.size(), m_wordSize));
    file.append(field(entries.size(), entryCountSize(m_wordSize)));
    for (const auto& [tag, entry] : entries)
        file.append(entry);
    return file.append(field(0, m_wordSize));
}

} // namespace footlight::media

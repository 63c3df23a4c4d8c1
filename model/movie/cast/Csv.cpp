#include "model/movie/cast/Csv.h"

#include "model/base/Unicode.h"

#include <algorithm>

namespace footlight::movie {

namespace {

/// Apostrophes of its own do not count, so that a text that begins with one can be told from one that was given one.
bool needsApostrophe(std::string_view cell)
{
    cell.remove_prefix(std::min(cell.find_first_not_of("' \t\n"), cell.size()));
    if (cell.empty())
        return false;
    const bool isFormula = std::string_view("=+-@").find(cell.front()) != std::string_view::npos;
    const bool isNumber = cell.find_first_not_of("0123456789 .,:/%$-eE") == std::string_view::npos
                          && cell.find_first_of("0123456789") != std::string_view::npos;
    return isFormula || isNumber || equalFolded(cell, "true") || equalFolded(cell, "false");
}

/// The length of a first line that names the separator, or zero.
std::size_t separatorLineIn(std::string_view text)
{
    const std::size_t quote = text.starts_with('"') ? 1 : 0;
    return text.size() > quote + 4 && equalFolded(text.substr(quote, 4), "sep=")
               ? std::min(text.find('\n'), text.size() - 1) + 1
               : 0;
}

} // namespace

std::string csvRow(std::span<const std::string_view> cells)
{
    std::string row;
    for (const std::string_view cell : cells) {
        row += row.empty() ? "\"" : ",\"";
        if (needsApostrophe(cell))
            row += '\'';
        for (const char byte : cell)
            row.append(byte == '"' ? 2 : 1, byte);
        row += '"';
    }
    return row + "\r\n";
}

std::string separatorsToTry(std::string_view text)
{
    return std::string(separatorLineIn(text) > 0 ? text.substr(text.find('=') + 1, 1) : ",;\t");
}

CsvReader::CsvReader(std::string_view text, char separator)
    : m_rest(text.substr(separatorLineIn(text)))
    , m_separator(separator)
{
}

std::optional<std::vector<std::string>> CsvReader::nextRow()
{
    constexpr std::size_t mostCells = 1000;
    if (m_rest.empty())
        return std::nullopt;
    ++m_row;
    std::vector<std::string> cells;
    for (bool goesOn = true; goesOn;) {
        std::string cell = nextCell();
        if (cell.starts_with('\'') && needsApostrophe(cell))
            cell.erase(0, 1);
        if (cells.size() < mostCells)
            cells.push_back(std::move(cell));
        goesOn = m_rest.starts_with(m_separator);
        m_rest.remove_prefix(m_rest.empty() ? 0 : 1);
    }
    return cells;
}

std::string CsvReader::nextCell()
{
    std::string cell;
    // A file that was typed by hand may have blanks after its commas.
    const std::size_t opening = m_rest.find_first_not_of(' ');
    m_isInsideQuotes = opening != std::string_view::npos && m_rest[opening] == '"';
    std::size_t at = m_isInsideQuotes ? opening + 1 : 0;
    for (; at < m_rest.size(); ++at) {
        const char byte = m_rest[at];
        if (!m_isInsideQuotes && (byte == m_separator || byte == '\n'))
            break;
        if (!m_isInsideQuotes || byte != '"')
            cell += byte;
        else if (m_rest.substr(at + 1).starts_with('"'))
            cell += m_rest[++at];
        else
            m_isInsideQuotes = false;
    }
    m_rest.remove_prefix(at);
    return cell;
}

} // namespace footlight::movie

#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

/// Tables of text as spreadsheets open and save them.
namespace footlight::movie {

/// With its line end. A cell that would be taken for a formula, a number or a date gets an apostrophe in front.
std::string csvRow(std::span<const std::string_view> cells);

/// The one that a first line such as "sep=;" names, or else all that spreadsheets use.
std::string separatorsToTry(std::string_view text);

class CsvReader {
public:
    /// The text's lines end in LF, and it must outlive this.
    CsvReader(std::string_view text, char separator);

    /// None at the end. Its cells come without the apostrophes that `csvRow` adds, and only its first thousand.
    std::optional<std::vector<std::string>> nextRow();
    /// Of the latest, as a spreadsheet counts.
    int rowNumber() const { return m_row; }
    /// Whether the text ended in the middle of a cell.
    bool isInsideQuotes() const { return m_isInsideQuotes; }

private:
    std::string nextCell();

    std::string_view m_rest;
    char m_separator;
    int m_row = 0;
    bool m_isInsideQuotes = false;
};

} // namespace footlight::movie

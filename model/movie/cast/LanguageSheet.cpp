#include "model/movie/cast/LanguageSheet.h"

#include "model/base/Encoding.h"
#include "model/base/Unicode.h"
#include "model/movie/cast/Csv.h"
#include "model/movie/cast/LanguageEdits.h"
#include "model/movie/cast/Translating.h"

#include <algorithm>

namespace footlight::movie {

namespace {

constexpr std::string_view placesHeading = "Used in";

/// The same for texts that differ only in their blanks and line breaks, which spreadsheets and people change.
std::string withBlanksEvened(std::string_view words)
{
    std::string even;
    for (const char byte : words) {
        if (byte != ' ' && byte != '\t' && byte != '\n')
            even += byte;
        else if (!even.empty() && even.back() != ' ')
            even += ' ';
    }
    if (even.ends_with(' '))
        even.pop_back();
    return even;
}

std::string openingOf(std::string_view words)
{
    constexpr std::size_t longest = 40;
    const std::size_t end = byteOffset(words, longest);
    return withBlanksEvened(words.substr(0, end)) + (end < words.size() ? "…" : "");
}

class SheetReader {
public:
    SheetReader(const Movie& movie, std::span<const SheetText> texts, Composer composed)
        : m_movie(movie)
        , m_composed(composed)
    {
        for (const SheetText& text : texts) {
            m_exact.emplace(text.source, &text.source);
            m_even.emplace(evened(text.source), &text.source);
        }
    }

    Result<SheetImport> read(std::string_view text) &&
    {
        for (const char separator : separatorsToTry(text)) {
            CsvReader reader(text, separator);
            if (!findHeadings(reader))
                continue;
            while (const std::optional<std::vector<std::string>> cells = reader.nextRow())
                readRow(*cells, reader.rowNumber());
            if (reader.isInsideQuotes())
                return Error{
                    translated("A quotation mark in row %1 is never closed, so the file may be cut short. Save it "
                               "again from the spreadsheet.",
                               reader.rowNumber())};
            return finish();
        }
        return Error{
            translated("No column is headed “%1”, the movie's own language. Export a file to see how it should look.",
                       m_movie.settings().languages.front().name)};
    }

private:
    std::string evened(const std::string& words) const
    {
        return withBlanksEvened(m_composed ? m_composed(words) : words);
    }

    int languageHeaded(const std::string& heading) const
    {
        const Language* language = findLanguage(m_movie.settings(), withBlanksEvened(heading));
        language = language ? language : findLanguage(m_movie.settings(), evened(heading));
        return language ? static_cast<int>(language - m_movie.settings().languages.data()) : -1;
    }

    /// A title or a few notes may stand above them.
    bool findHeadings(CsvReader& reader)
    {
        constexpr int deepestHeadings = 20;
        while (reader.rowNumber() < deepestHeadings) {
            const std::vector<std::string> cells = reader.nextRow().value_or(std::vector<std::string>());
            if (cells.empty())
                break;
            if (cells.size() < 2
                || std::ranges::none_of(cells, [&](const std::string& cell) { return languageHeaded(cell) == 0; }))
                continue;
            for (std::size_t column = 0; column < cells.size(); ++column) {
                const int language = languageHeaded(cells[column]);
                const std::string heading = openingOf(cells[column]);
                m_hasBlanksAfterSeparators
                    = m_hasBlanksAfterSeparators || (column > 0 && cells[column].starts_with(' '));
                if (language >= 0 && !m_columns.emplace(language, column).second)
                    note(translated("Only the first column headed “%1” was read.", heading));
                else if (language < 0 && !heading.empty() && !equalFolded(heading, placesHeading))
                    note(translated("The column “%1” was left out. If it is a language, add that and import again.",
                                    heading));
            }
            return true;
        }
        return false;
    }

    const std::string* sourceFor(const std::string& cell) const
    {
        if (const auto exact = m_exact.find(cell); exact != m_exact.end())
            return exact->second;
        const auto even = m_even.find(evened(cell));
        return even == m_even.end() ? nullptr : even->second;
    }

    void readRow(const std::vector<std::string>& cells, int row)
    {
        const auto cellAt = [&](std::size_t column) { return column < cells.size() ? cells[column] : std::string(); };
        const std::string written = cellAt(m_columns.at(0));
        const std::string* source = sourceFor(written);
        for (const auto& [language, column] : m_columns) {
            std::string words = cellAt(column);
            if (m_hasBlanksAfterSeparators)
                words.erase(0, words.find_first_not_of(' '));
            if (language == 0 || withBlanksEvened(words).empty())
                continue;
            if (!source)
                return note(translated("Row %1 was left out: the movie has no text “%2”.", row, openingOf(written)));
            const auto [earlier, isNew] = m_read.try_emplace({language, *source}, words);
            if (!isNew && earlier->second != words)
                note(translated("Row %1 was left out: an earlier row translates “%2” differently.", row,
                                openingOf(written)));
        }
    }

    void note(std::string sentence)
    {
        constexpr std::size_t mostNotes = 200;
        if (m_notes.size() < mostNotes)
            m_notes.push_back(std::move(sentence));
        else
            ++m_unnoted;
    }

    Result<SheetImport> finish()
    {
        if (m_columns.size() < 2)
            return Error{
                translated("No column is headed with one of the movie's other languages. Add the language first, under "
                           "the name that heads its column.")};
        std::vector<Translation> changes;
        for (const auto& [cell, words] : m_read) {
            const std::string* present = translationOf(m_movie.settings().languages[cell.first], cell.second);
            if (!present || *present != words)
                changes.push_back({cell.first, cell.second, words});
        }
        const Result<Movie> changed = setTranslations(m_movie, changes);
        if (!changed)
            return changed.error();
        if (m_unnoted > 0)
            m_notes.push_back(translated("…and %1 more.", m_unnoted));
        return SheetImport{*changed, static_cast<int>(changes.size()), std::move(m_notes)};
    }

    const Movie& m_movie;
    Composer m_composed;
    std::map<std::string_view, const std::string*> m_exact;
    std::map<std::string, const std::string*> m_even;
    std::map<int, std::size_t> m_columns; ///< By language.
    std::map<std::pair<int, std::string>, std::string> m_read; ///< By language and source.
    std::vector<std::string> m_notes;
    int m_unnoted = 0;
    bool m_hasBlanksAfterSeparators = false; ///< As in a file that was typed by hand. Its headings show it.
};

} // namespace

std::string writeLanguageSheet(const Movie& movie, std::span<const SheetText> texts)
{
    const std::vector<Language>& languages = movie.settings().languages;
    std::vector<std::string_view> cells(languages.size() + 1, placesHeading);
    for (std::size_t column = 0; column < languages.size(); ++column)
        cells[column] = languages[column].name;
    std::string sheet = "\xEF\xBB\xBF" + csvRow(cells);
    for (const SheetText& text : texts) {
        cells.back() = text.places;
        cells.front() = text.source;
        for (std::size_t column = 1; column < languages.size(); ++column) {
            const std::string* words = translationOf(languages[column], text.source);
            cells[column] = words ? std::string_view(*words) : std::string_view();
        }
        sheet += csvRow(cells);
    }
    return sheet;
}

Result<SheetImport> readLanguageSheet(const Movie& movie, std::span<const SheetText> texts, std::string_view bytes,
                                      Composer composed)
{
    if (movie.settings().languages.empty())
        return Error{translated("The movie has only one language. Add the others first.")};
    if (std::ssize(bytes) > maxSheetBytes)
        return Error{translated("The file is larger than %1 MB.", maxSheetBytes >> 20)};
    if (bytes.starts_with("PK\3\4") || bytes.starts_with("\xD0\xCF\x11\xE0"))
        return Error{translated("This is a spreadsheet's own file. Save it as CSV, and import that.")};
    return SheetReader(movie, texts, composed).read(withLineEnds(decodeText(bytes), '\n'));
}

} // namespace footlight::movie

#include "model/director/Report.h"

#include "model/base/Translation.h"

#include <algorithm>

namespace footlight::director {

std::string toString(const Note& note)
{
    constexpr std::string_view names[] = {"damaged", "missing", "script", "not imported", "approximated"};
    std::string line = std::string(names[static_cast<int>(note.kind)]) + ": " + note.subject
                       + (note.line > 0 ? translated(", line %1", note.line) : "") + ": " + note.message;
    // Names come from the file, and must not be able to steer a terminal.
    std::ranges::replace_if(line, [](char byte) { return static_cast<unsigned char>(byte) < ' '; }, ' ');
    return line;
}

void Report::add(Note note)
{
    if (m_notes.size() == mostNotes)
        ++m_leftOut;
    else if (m_seen.insert(note).second)
        m_notes.push_back(std::move(note));
}

std::vector<Note> Report::notes() const
{
    std::vector<Note> notes = m_notes;
    std::ranges::stable_sort(notes, {}, &Note::kind);
    if (m_leftOut > 0)
        notes.push_back(
            {.subject = translated("the report"), .message = translated("%1 more notes are left out", m_leftOut)});
    return notes;
}

Notebook::Notebook(Report& report, Note about)
    : m_report(report)
    , m_about(std::move(about))
{
}

void Notebook::add(Note::Kind kind, std::string message, int line) const
{
    Note note = m_about;
    note.kind = kind;
    note.message = std::move(message);
    note.line = line;
    m_report.add(std::move(note));
}

} // namespace footlight::director

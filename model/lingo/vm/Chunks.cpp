#include "model/lingo/vm/Chunks.h"

#include "model/base/Translation.h"
#include "model/base/Unicode.h"
#include "model/lingo/Limits.h"
#include "model/lingo/vm/Coercion.h"
#include "model/lingo/vm/StringEdits.h"
#include "model/lingo/vm/Vm.h"

#include <cmath>
#include <limits>

namespace footlight::lingo {

namespace {

constexpr std::size_t nowhere = std::string_view::npos;

/// Steps through one text by one unit.
class Splitter {
public:
    Splitter(Vm& vm, std::string_view text, ChunkUnit unit)
        : m_text(text)
        , m_unit(unit)
        , m_delimiter(unit == ChunkUnit::Item   ? std::string_view(vm.state().itemDelimiter)
                      : unit == ChunkUnit::Line ? "\r"
                                                : "")
    {
    }

    /// Empty for chars and words.
    std::string_view delimiter() const { return m_delimiter; }

    /// Moves the cursor to that chunk, or to the last one if there are too few. Gives whether it got there.
    bool seek(ChunkCursor& cursor, int index) const
    {
        if (cursor.index == 0 || index < cursor.index / 2) {
            const std::size_t first = m_unit == ChunkUnit::Word ? afterBlanks(0) : 0;
            if (m_delimiter.empty() && first == m_text.size())
                return false;
            cursor = {1, first};
        }
        for (; cursor.index > index; --cursor.index)
            cursor.offset = previous(cursor.offset);
        for (; cursor.index < index; ++cursor.index) {
            const std::size_t following = next(cursor.offset);
            if (following == nowhere)
                return false;
            cursor.offset = following;
        }
        return true;
    }

    int count() const
    {
        ChunkCursor cursor;
        seek(cursor, std::numeric_limits<int>::max());
        return cursor.index;
    }

    /// Where the last chunk starts, found from the end. None if there are no chunks.
    std::size_t lastStart() const
    {
        if (!m_delimiter.empty()) {
            const std::size_t found = m_text.rfind(m_delimiter);
            return found == nowhere ? 0 : found + m_delimiter.size();
        }
        const std::size_t start = m_text.empty() ? nowhere : previous(m_text.size());
        return start == nowhere || (m_unit == ChunkUnit::Word && isBlank(start)) ? nowhere : start;
    }

    std::size_t endOf(std::size_t start) const
    {
        if (!m_delimiter.empty())
            return std::min(m_delimiter.size() == 1 ? m_text.find(m_delimiter[0], start)
                                                    : m_text.find(m_delimiter, start),
                            m_text.size());
        do
            ++start;
        while (start < m_text.size()
               && (m_unit == ChunkUnit::Word ? !isBlank(start) : isContinuationByte(m_text[start])));
        return start;
    }

    std::size_t afterBlanks(std::size_t at) const
    {
        while (at < m_text.size() && isBlank(at))
            ++at;
        return at;
    }

private:
    bool isBlank(std::size_t at) const { return static_cast<unsigned char>(m_text[at]) <= ' '; }

    std::size_t next(std::size_t start) const
    {
        const std::size_t end = m_unit == ChunkUnit::Word ? afterBlanks(endOf(start)) : endOf(start);
        return end == m_text.size() ? nowhere : end + m_delimiter.size();
    }

    std::size_t previous(std::size_t start) const
    {
        if (!m_delimiter.empty()) {
            const std::size_t before = m_text.substr(0, start - m_delimiter.size()).rfind(m_delimiter);
            return before == nowhere ? 0 : before + m_delimiter.size();
        }
        do
            --start;
        while (
            start > 0
            && (m_unit == ChunkUnit::Word ? isBlank(start) || !isBlank(start - 1) : isContinuationByte(m_text[start])));
        return start;
    }

    std::string_view m_text;
    ChunkUnit m_unit;
    std::string_view m_delimiter;
};

/// The bytes that an edit replaces, and the delimiters to add first when its chunk lies past the text's end.
struct Splice {
    std::size_t begin = 0;
    std::size_t end = 0;
    std::string padding;
};

/// Narrows `within` to the chunk. `cursor` is any place known in it. False if there is nothing to delete.
bool narrow(Vm& vm, const String& text, Splice& within, ChunkRange range, ChunkCursor& cursor, ChunkEdit edit,
            bool isInnermost)
{
    const std::size_t size = within.end - within.begin;
    const Splitter splitter(vm, text.view().substr(within.begin, size), range.unit);
    const bool isLast = range.first == lastChunk;
    if (range.first <= 0 && !isLast)
        return true;
    const std::string_view delimiter = splitter.delimiter();
    if (range.unit == ChunkUnit::Char && text.isAscii() && !isLast && size > 0) {
        const std::size_t offset = std::min<std::size_t>(range.first, size) - 1;
        cursor = {static_cast<int>(offset) + 1, offset};
    }
    std::size_t begin = isLast ? splitter.lastStart() : splitter.seek(cursor, range.first) ? cursor.offset : nowhere;
    if (begin == nowhere) {
        if (edit == ChunkEdit::Delete)
            return false;
        const std::size_t missing = delimiter.empty() ? 0 : range.first - cursor.index;
        if (text.size + within.padding.size() + missing * delimiter.size() > maxStringBytes)
            throw ScriptError(translated("Chunk %1 is too far past the end of the text.", range.first));
        for (std::size_t count = 0; count < missing; ++count)
            within.padding += delimiter;
        within.begin = within.end;
        return true;
    }
    std::size_t end = begin;
    if (isLast || range.last >= range.first) {
        ChunkCursor last = cursor;
        if (!isLast)
            splitter.seek(last, range.last);
        end = splitter.endOf(isLast ? begin : last.offset);
        if (edit == ChunkEdit::Delete && isInnermost) {
            if (range.unit == ChunkUnit::Word)
                end = splitter.afterBlanks(end);
            else if (end < size)
                end += delimiter.size();
            else if (begin > 0)
                begin -= delimiter.size();
        }
    }
    within.end = within.begin + end;
    within.begin += begin;
    return true;
}

/// Hands a text's entry on to its edited version, so that a loop of edits never searches from the start.
void follow(Vm& vm, ChunkCache::Entry& entry, const String& edited, std::size_t editBegin)
{
    const std::string_view text = edited.view();
    const Splitter splitter(vm, text, entry.unit);
    const std::size_t offset = entry.cursor.offset;
    const bool stillStarts
        = !splitter.delimiter().empty()
          || (offset < text.size() && (entry.unit == ChunkUnit::Char || splitter.afterBlanks(offset) == offset));
    if (offset > editBegin || !stillStarts)
        entry.cursor = {};
    entry.string = &edited;
}

/// The chunks in a part of the text, with a byte more on each side, since an edit can join or split words.
int countAround(Vm& vm, const String& text, std::size_t begin, std::size_t end, ChunkUnit unit)
{
    const std::size_t from = begin > 0 ? begin - 1 : 0;
    return Splitter(vm, text.view().substr(from, end + 1 - from), unit).count();
}

} // namespace

ChunkCache::Entry& ChunkCache::entryFor(const String& string, ChunkUnit unit)
{
    const auto matches = [&](const Entry& entry) { return entry.string == &string && entry.unit == unit; };
    if (!matches(m_entries.front())) {
        auto found = std::find_if(m_entries.begin(), m_entries.end() - 1, matches);
        const Entry entry = matches(*found) ? *found : Entry{&string, unit};
        std::copy_backward(m_entries.begin(), found, found + 1);
        m_entries.front() = entry;
    }
    return m_entries.front();
}

void ChunkCache::trace(Heap& heap) const
{
    for (const Entry& entry : m_entries) {
        if (entry.string)
            heap.mark(Value::object(entry.string));
    }
}

int toChunkIndex(Vm& vm, Value index)
{
    return index.isInteger() ? index.asInteger() : roundToInteger(std::trunc(toFloat(vm, index)));
}

ChunkRange toChunkRange(Vm& vm, ChunkUnit unit, Value first, Value last)
{
    const ChunkRange range{unit, toChunkIndex(vm, first), toChunkIndex(vm, last)};
    return {unit, range.first, range.last == 0 ? range.first : range.last};
}

Value getChunk(Vm& vm, const String& text, ChunkRange range)
{
    if (range.first == lastChunk) {
        const Splitter splitter(vm, text.view(), range.unit);
        const std::size_t start = splitter.lastStart();
        return start == nowhere ? vm.string({}) : substring(vm.heap(), text, start, splitter.endOf(start));
    }
    if (range.first <= 0)
        return Value::object(&text);
    if (range.last < range.first)
        return vm.string({});
    if (range.unit == ChunkUnit::Char && text.isAscii()) {
        return substring(vm.heap(), text, std::min<std::size_t>(range.first - 1, text.size),
                         std::min<std::size_t>(range.last, text.size));
    }
    const Splitter splitter(vm, text.view(), range.unit);
    ChunkCursor& cursor = vm.chunkCache().entryFor(text, range.unit).cursor;
    vm.spend(std::min<std::size_t>(std::abs(range.last - cursor.index), text.size));
    if (!splitter.seek(cursor, range.first))
        return vm.string({});
    ChunkCursor last = cursor;
    splitter.seek(last, range.last);
    return substring(vm.heap(), text, cursor.offset, splitter.endOf(last.offset));
}

int countChunks(Vm& vm, const String& text, ChunkUnit unit)
{
    if (unit == ChunkUnit::Char)
        return static_cast<int>(text.length);
    int& count = vm.chunkCache().entryFor(text, unit).count;
    if (count < 0) {
        count = Splitter(vm, text.view(), unit).count();
        vm.spend(text.size);
    }
    return count;
}

std::vector<ChunkRange> chunkPath(Vm& vm, std::span<const Value> values)
{
    std::vector<ChunkRange> path;
    for (std::size_t index = 0; index + 2 < values.size(); index += 3)
        path.push_back(
            toChunkRange(vm, static_cast<ChunkUnit>(values[index].asInteger()), values[index + 1], values[index + 2]));
    return path;
}

Value editChunk(Vm& vm, const String& text, std::span<const ChunkRange> path, ChunkEdit edit,
                std::string_view insertion)
{
    Splice splice{0, text.size};
    for (const ChunkRange& range : path) {
        ChunkCursor fresh;
        ChunkCursor& cursor = &range == path.data() ? vm.chunkCache().entryFor(text, range.unit).cursor : fresh;
        if (!narrow(vm, text, splice, range, cursor, edit, &range == &path.back()))
            return Value::object(&text);
        // The chunk before a deleted one is sure to start where it did.
        if (edit == ChunkEdit::Delete && &cursor != &fresh && cursor.index > 1)
            Splitter(vm, text.view(), range.unit).seek(cursor, cursor.index - 1);
    }
    if (edit == ChunkEdit::After)
        splice.begin = splice.end;
    else if (edit == ChunkEdit::Before)
        splice.end = splice.begin;
    if (!splice.padding.empty())
        insertion = splice.padding += insertion;

    // The old text is counted first, because reading it after it has been overwritten would take a copy.
    const auto isCounted = [&](const ChunkCache::Entry& entry) { return entry.string == &text && entry.count >= 0; };
    std::array<int, ChunkCache::size> removed{};
    const std::span entries = vm.chunkCache().entries();
    for (std::size_t index = 0; index < entries.size(); ++index) {
        if (isCounted(entries[index]))
            removed[index] = countAround(vm, text, splice.begin, splice.end, entries[index].unit);
    }
    const Value edited = spliced(vm.heap(), text, splice.begin, splice.end, insertion);
    for (std::size_t index = 0; index < entries.size(); ++index) {
        ChunkCache::Entry& entry = entries[index];
        if (isCounted(entry)) {
            entry.count
                += countAround(vm, *edited.asString(), splice.begin, splice.begin + insertion.size(), entry.unit)
                   - removed[index];
        }
        if (entry.string == &text)
            follow(vm, entry, *edited.asString(), splice.begin);
    }
    return edited;
}

} // namespace footlight::lingo

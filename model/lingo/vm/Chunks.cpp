#include "model/lingo/vm/Chunks.h"

#include "model/base/Translation.h"
#include "model/base/Unicode.h"
#include "model/lingo/Limits.h"
#include "model/lingo/vm/Coercion.h"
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

struct ByteRange {
    std::size_t begin = 0;
    std::size_t end = 0;
};

/// Narrows `within` to the chunk, padding the text if the chunk lies past its end. False if there is nothing to delete.
bool narrow(Vm& vm, std::string& text, ByteRange& within, ChunkRange range, ChunkEdit edit, bool isInnermost)
{
    const Splitter splitter(vm, std::string_view(text).substr(within.begin, within.end - within.begin), range.unit);
    if (range.first == lastChunk)
        range.first = range.last = std::max(splitter.count(), 1);
    if (range.first <= 0)
        return true;
    const std::string_view delimiter = splitter.delimiter();
    ChunkCursor cursor;
    if (!splitter.seek(cursor, range.first)) {
        if (edit == ChunkEdit::Delete)
            return false;
        const std::size_t missing = delimiter.empty() ? 0 : range.first - cursor.index;
        if (text.size() + missing * delimiter.size() > maxStringBytes)
            throw ScriptError(translated("Chunk %1 is too far past the end of the text.", range.first));
        std::string padding;
        for (std::size_t count = 0; count < missing; ++count)
            padding += delimiter;
        text.insert(within.end, padding);
        within.begin = within.end += padding.size();
        return true;
    }
    std::size_t begin = cursor.offset;
    std::size_t end = begin;
    if (range.last >= range.first) {
        splitter.seek(cursor, range.last);
        end = splitter.endOf(cursor.offset);
        if (edit == ChunkEdit::Delete && isInnermost) {
            if (range.unit == ChunkUnit::Word)
                end = splitter.afterBlanks(end);
            else if (within.begin + end < within.end)
                end += delimiter.size();
            else if (begin > 0)
                begin -= delimiter.size();
        }
    }
    within = {within.begin + begin, within.begin + end};
    return true;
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
    if (range.first == lastChunk)
        range.first = range.last = std::max(countChunks(vm, text, range.unit), 1);
    if (range.first <= 0)
        return Value::object(&text);
    std::string_view found;
    if (range.last < range.first)
        return vm.string({});
    if (range.unit == ChunkUnit::Char && text.isAscii()) {
        found = text.view().substr(std::min<std::size_t>(range.first - 1, text.size), range.last - range.first + 1);
    } else {
        const Splitter splitter(vm, text.view(), range.unit);
        ChunkCursor& cursor = vm.chunkCache().entryFor(text, range.unit).cursor;
        vm.spend(std::min<std::size_t>(std::abs(range.last - cursor.index), text.size));
        if (splitter.seek(cursor, range.first)) {
            ChunkCursor last = cursor;
            splitter.seek(last, range.last);
            found = text.view().substr(cursor.offset, splitter.endOf(last.offset) - cursor.offset);
        }
    }
    return vm.heap().string(found, text.isAscii() ? found.size() : characterCount(found));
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

std::string editChunk(Vm& vm, std::string_view text, std::span<const ChunkRange> path, ChunkEdit edit,
                      std::string_view insertion)
{
    std::string edited(text);
    ByteRange within{0, edited.size()};
    for (const ChunkRange& range : path) {
        if (!narrow(vm, edited, within, range, edit, &range == &path.back()))
            return edited;
    }
    if (edit == ChunkEdit::After)
        within.begin = within.end;
    else if (edit == ChunkEdit::Before)
        within.end = within.begin;
    return edited.replace(within.begin, within.end - within.begin, insertion);
}

} // namespace footlight::lingo

#include "model/lingo/vm/StringEdits.h"

#include "model/base/Unicode.h"

#include <cstdlib>
#include <cstring>

namespace footlight::lingo {

namespace {

/// In a log, it follows the bytes that were overwritten.
struct Overwriting {
    std::uint32_t offset = 0;
    std::uint32_t size = 0;
};

/// Null unless other strings may point into it.
StringBuffer* shareableBuffer(const String& text)
{
    return text.buffer && !text.buffer->isRewritten ? text.buffer : nullptr;
}

std::size_t lengthOfPart(const String& text, std::size_t begin, std::size_t end)
{
    if (text.isAscii())
        return end - begin;
    const std::string_view bytes = text.view();
    if (2 * (end - begin) < bytes.size())
        return characterCount(bytes.substr(begin, end - begin));
    return text.length - characterCount(bytes.substr(0, begin)) - characterCount(bytes.substr(end));
}

void writeOutdated(const String& text, char* target)
{
    const char* bytes = text.buffer->bytes();
    std::memcpy(target, bytes, text.size);
    for (std::size_t at = text.buffer->end; at > text.outdated.logEnd;) {
        Overwriting entry;
        std::memcpy(&entry, bytes + at - sizeof(entry), sizeof(entry));
        at -= sizeof(entry) + entry.size;
        std::memcpy(target + entry.offset, bytes + at, entry.size);
    }
}

Value overwritten(Heap& heap, const String& text, std::size_t offset, std::string_view insertion, std::size_t length)
{
    const std::string_view bytes = text.view();
    const Overwriting entry{static_cast<std::uint32_t>(offset), static_cast<std::uint32_t>(insertion.size())};
    StringBuffer& buffer = *text.buffer;
    String* result = nullptr;
    if (buffer.isRewritten && entry.size + sizeof(entry) <= buffer.capacity - buffer.end) {
        result = heap.sharedString(buffer, text.data, text.size, length);
        String& old = *Value::object(&text).asString();
        old.data = nullptr;
        old.outdated = {&heap, buffer.end};
        std::memcpy(buffer.bytes() + buffer.end, bytes.data() + offset, entry.size);
        std::memcpy(buffer.bytes() + buffer.end + entry.size, &entry, sizeof(entry));
        buffer.end += entry.size + sizeof(entry);
    } else {
        // With a log as large as the text, undoing it all costs no more than the copy does.
        result = heap.blankString(text.size, length, 0, text.size);
        result->buffer->isRewritten = true;
        std::memcpy(result->data, bytes.data(), bytes.size());
    }
    std::memmove(result->data + offset, insertion.data(), insertion.size());
    return Value::object(result);
}

} // namespace

const char* String::recover() const
{
    StringBuffer* own = outdated.heap->stringBuffer(size, 0, 0);
    writeOutdated(*this, own->bytes());
    if (--buffer->references == 0)
        std::free(buffer);
    String& self = *Value::object(this).asString();
    self.buffer = own;
    self.data = own->bytes();
    return data;
}

std::string copyOfOutdated(const String& text)
{
    std::string copy(text.size, ' ');
    writeOutdated(text, copy.data());
    return copy;
}

Value prepended(Heap& heap, std::string_view head, std::size_t headLength, const String& tail)
{
    if (head.empty())
        return Value::object(&tail);
    const std::string_view bytes = tail.view();
    const std::size_t size = head.size() + tail.size;
    StringBuffer* buffer = shareableBuffer(tail);
    String* result = nullptr;
    if (buffer && tail.data == buffer->bytes() + buffer->begin && head.size() <= buffer->begin) {
        result = heap.sharedString(*buffer, tail.data - head.size(), size, headLength + tail.length);
        buffer->begin -= head.size();
    } else {
        // Room on both sides, or a text that grows at both ends would be copied at every turn.
        result = heap.blankString(size, headLength + tail.length, tail.size / 2, tail.size / 2);
        std::memcpy(result->data + head.size(), bytes.data(), bytes.size());
    }
    std::memcpy(result->data, head.data(), head.size());
    return Value::object(result);
}

Value substring(Heap& heap, const String& text, std::size_t begin, std::size_t end)
{
    const std::string_view part = text.view().substr(begin, end - begin);
    const std::size_t length = lengthOfPart(text, begin, end);
    // A small part would keep a large buffer alive.
    StringBuffer* buffer = part.size() < longString ? nullptr : shareableBuffer(text);
    if (!buffer || part.size() < buffer->capacity / 4)
        return heap.string(part, length);
    return Value::object(heap.sharedString(*buffer, text.data + begin, part.size(), length));
}

Value spliced(Heap& heap, const String& text, std::size_t begin, std::size_t end, std::string_view insertion)
{
    const std::size_t added = characterCount(insertion);
    const std::size_t length = text.length - lengthOfPart(text, begin, end) + added;
    const std::size_t size = text.size - (end - begin) + insertion.size();
    if (std::min<std::size_t>(size, text.size) >= longString) {
        if (size == text.size)
            return insertion.empty() ? Value::object(&text) : overwritten(heap, text, begin, insertion, length);
        if (begin == 0)
            return prepended(heap, insertion, added, *substring(heap, text, end, text.size).asString());
        if (end == text.size)
            return heap.appended(*substring(heap, text, 0, begin).asString(), insertion, added);
    }
    const std::string_view bytes = text.view();
    String* result = heap.blankString(size, length, 0, 0);
    char* next = result->data;
    for (const std::string_view piece : {bytes.substr(0, begin), insertion, bytes.substr(end)})
        next += piece.copy(next, piece.size());
    return Value::object(result);
}

} // namespace footlight::lingo

#include "model/lingo/vm/Heap.h"

#include "model/base/Translation.h"
#include "model/base/Unicode.h"
#include "model/lingo/Limits.h"
#include "model/lingo/vm/Script.h"
#include "model/lingo/vm/ScriptError.h"

#include <algorithm>
#include <cstdlib>
#include <cstring>

namespace footlight::lingo {

namespace {

/// Small enough that short-lived objects are reused while they are still in the processor's cache.
constexpr std::size_t smallestThreshold = std::size_t{512} << 10;

void prefetch([[maybe_unused]] const void* memory)
{
#if defined(__GNUC__)
    __builtin_prefetch(memory);
#endif
}

[[noreturn]] void failOutOfMemory()
{
    throw ScriptError(translated("The movie's scripts need more than %1 MB of memory.", maxHeapBytes >> 20));
}

[[noreturn]] void failStringTooLarge()
{
    throw ScriptError(translated("A string cannot be larger than %1 MB.", maxStringBytes >> 20));
}

void checkStringSize(std::size_t size)
{
    if (size > maxStringBytes)
        failStringTooLarge();
}

template <typename AnyList>
void freeItems(AnyList& list)
{
    if (list.capacity > AnyList::smallCapacity)
        std::free(list.items - roomBefore(list));
}

} // namespace

Heap::Heap()
    : m_threshold(smallestThreshold)
{
    for (std::size_t code = 0; code < m_characters.size(); ++code) {
        String& string = m_characters[code];
        string.type = Type::String;
        string.size = string.length = code < 128 ? 1 : 0;
        string.small[0] = static_cast<char>(code);
        string.data = string.small;
        string.buffer = nullptr;
    }
}

Heap::~Heap()
{
    for (const auto& block : m_blocks) {
        for (Cell& cell : *block)
            release(cell);
    }
}

void Heap::noteAllocation(std::size_t bytes)
{
    if (bytes > maxHeapBytes || m_live + m_allocated + bytes > maxHeapBytes) {
        m_threshold = 0;
        failOutOfMemory();
    }
    m_allocated += bytes;
}

void* Heap::allocateBuffer(std::size_t bytes)
{
    noteAllocation(bytes);
    // Dead objects keep their buffers until they are swept, so large buffers must push the sweep along too.
    for (std::size_t blocks = bytes / sizeof(CellBlock); blocks > 0 && m_sweptBlocks < m_blocksToSweep; --blocks)
        sweep(*m_blocks[m_sweptBlocks++]);
    void* buffer = std::malloc(bytes);
    if (!buffer)
        failOutOfMemory();
    return buffer;
}

template <typename AnyList>
void Heap::regrow(AnyList& list, std::size_t before, std::size_t capacity)
{
    auto* items
        = static_cast<decltype(list.items)>(allocateBuffer((before + capacity) * sizeof(list.items[0]))) + before;
    std::uninitialized_copy_n(list.items, list.size, items);
    freeItems(list);
    list.items = items;
    list.capacity = capacity;
    list.small[0] = before;
}

StringBuffer* Heap::stringBuffer(std::size_t size, std::size_t roomBefore, std::size_t roomAfter)
{
    const std::size_t capacity = roomBefore + size + roomAfter;
    return new (allocateBuffer(sizeof(StringBuffer) + capacity))
        StringBuffer{.begin = static_cast<std::uint32_t>(roomBefore),
                     .end = static_cast<std::uint32_t>(roomBefore + size),
                     .capacity = static_cast<std::uint32_t>(capacity)};
}

String* Heap::blankString(std::size_t size, std::size_t length, std::size_t roomBefore, std::size_t roomAfter)
{
    checkStringSize(size);
    auto* string = allocate<String>(Type::String);
    string->size = size;
    string->length = length;
    string->buffer = nullptr;
    string->data = string->small;
    if (size > sizeof(string->small)) {
        string->buffer = stringBuffer(size, roomBefore, roomAfter);
        string->data = string->buffer->bytes() + roomBefore;
    }
    return string;
}

String* Heap::sharedString(StringBuffer& buffer, char* data, std::size_t size, std::size_t length)
{
    checkStringSize(size);
    auto* string = allocate<String>(Type::String);
    string->size = size;
    string->length = length;
    string->data = data;
    string->buffer = &buffer;
    ++buffer.references;
    return string;
}

Value Heap::string(std::string_view text)
{
    return string(text, characterCount(text));
}

Value Heap::string(std::string_view text, std::size_t length)
{
    if (text.size() <= 1)
        return text.empty() ? Value::object(&m_characters.back()) : character(static_cast<char>(text[0] & 0x7f));
    String* string = blankString(text.size(), length, 0, 0);
    std::memcpy(string->data, text.data(), text.size());
    return Value::object(string);
}

Value Heap::appended(const String& head, std::string_view tail, std::size_t tailLength)
{
    if (tail.empty())
        return Value::object(&head);
    const std::size_t size = head.size + tail.size();
    StringBuffer* buffer = head.buffer;
    String* string = nullptr;
    if (buffer && !buffer->isRewritten && head.data + head.size == buffer->bytes() + buffer->end
        && tail.size() <= buffer->capacity - buffer->end) {
        string = sharedString(*buffer, head.data, size, head.length + tailLength);
        buffer->end += tail.size();
    } else {
        const std::string_view bytes = head.view();
        string = blankString(size, head.length + tailLength, 0, head.size);
        std::memcpy(string->data, bytes.data(), bytes.size());
    }
    std::memcpy(string->data + head.size, tail.data(), tail.size());
    return Value::object(string);
}

List* Heap::list(std::span<const Value> values, Type type)
{
    auto* list = allocate<List>(type);
    list->size = 0;
    list->capacity = List::smallCapacity;
    list->items = reinterpret_cast<Value*>(list->small);
    if (values.size() > List::smallCapacity)
        reserve(*list, values.size());
    for (const Value value : values)
        list->items[list->size++] = value;
    return list;
}

void Heap::reserve(List& list, std::size_t capacity)
{
    if (capacity > list.capacity)
        regrow(list, 0, capacity);
}

std::size_t Heap::insert(List& list, std::size_t index, Value value)
{
    constexpr std::size_t shortList = 32;
    if (const std::size_t after = list.size - index; index >= after || list.size < shortList) {
        append(list, value);
        std::copy_backward(list.items + index, list.items + list.size - 1, list.items + list.size);
        list.items[index] = value;
        return after;
    }
    if (roomBefore(list) == 0)
        regrow(list, list.size, std::size_t{list.size} * 2);
    --list.small[0];
    --list.items;
    ++list.capacity;
    ++list.size;
    std::copy_n(list.items + 1, index, list.items);
    list.items[index] = value;
    return index;
}

PropList* Heap::propList(std::size_t capacity)
{
    auto* list = allocate<PropList>(Type::PropList);
    list->size = 0;
    list->capacity = PropList::smallCapacity;
    list->items = reinterpret_cast<PropList::Entry*>(list->small);
    list->index = nullptr;
    reserve(*list, capacity);
    return list;
}

void Heap::reserve(PropList& list, std::size_t capacity)
{
    if (capacity > list.capacity)
        regrow(list, 0, capacity);
}

void Heap::resetIndex(PropList& list, std::size_t buckets)
{
    std::free(list.index);
    list.index = nullptr;
    list.hash = 0;
    if (buckets == 0)
        return;
    list.index = new (allocateBuffer(sizeof(KeyIndex) + buckets * sizeof(KeyIndex::Bucket)))
        KeyIndex{static_cast<std::uint32_t>(buckets - 1), 0, m_keyChanges};
    std::uninitialized_fill_n(list.index->buckets(), buckets, KeyIndex::Bucket{});
}

Instance* Heap::instance(const Script& script, Type type)
{
    const std::size_t count = script.properties.size();
    auto* instance = allocate<Instance>(type);
    instance->hash = ++m_lastSerial;
    instance->script = &script;
    instance->extras = nullptr;
    instance->values = reinterpret_cast<Value*>(instance->small);
    if (count > Instance::smallCapacity)
        instance->values = static_cast<Value*>(allocateBuffer(count * sizeof(Value)));
    std::uninitialized_fill_n(instance->values, count, Value());
    return instance;
}

Value Heap::color(Color color, int paletteIndex)
{
    auto* object = allocate<ColorObject>(Type::Color);
    object->color = color;
    object->paletteIndex = paletteIndex;
    return Value::object(object);
}

Value Heap::date(int days, int seconds)
{
    auto* object = allocate<DateObject>(Type::Date);
    object->days = days;
    object->seconds = seconds;
    return Value::object(object);
}

Value Heap::foreign(Type type, std::unique_ptr<Foreign> foreign)
{
    auto* box = allocate<ForeignBox>(type);
    box->hash = ++m_lastSerial;
    box->foreign = foreign.release();
    return Value::object(box);
}

void Heap::refill()
{
    while (!m_free && m_sweptBlocks < m_blocksToSweep)
        sweep(*m_blocks[m_sweptBlocks++]);
    if (!m_free) {
        noteAllocation(0);
        sweep(*m_blocks.emplace_back(std::make_unique_for_overwrite<CellBlock>()));
    }
}

/// Puts the block's dead cells on the free list, and counts them as allocated now rather than one by one.
void Heap::sweep(CellBlock& block)
{
    Cell* free = m_free;
    std::size_t freed = 0;
    for (std::size_t index = block.size(); index-- > 0;) {
        Cell& cell = block[index];
        if (cell.mark == m_epoch)
            continue;
        release(cell);
        Cell* emptied = new (&cell) Cell;
        emptied->next = free;
        free = emptied;
        ++freed;
    }
    m_free = free;
    m_allocated += freed * sizeof(Cell);
}

void Heap::release(Object& object)
{
    const auto freeUnless = [](void* buffer, const void* small) {
        if (buffer != small)
            std::free(buffer);
    };
    switch (object.type) {
    case Type::String:
        if (StringBuffer* buffer = static_cast<String&>(object).buffer; buffer && --buffer->references == 0)
            std::free(buffer);
        break;
    case Type::List:
        freeItems(static_cast<List&>(object));
        break;
    case Type::PropList:
        freeItems(static_cast<PropList&>(object));
        freeUnless(static_cast<PropList&>(object).index, nullptr);
        break;
    case Type::Instance:
    case Type::Script:
        freeUnless(static_cast<Instance&>(object).values, static_cast<Instance&>(object).small);
        break;
    default:
        if (object.type >= Type::FirstHost)
            delete static_cast<ForeignBox&>(object).foreign;
    }
}

void Heap::beginMarking()
{
    // A new epoch unmarks everything at once, so the last sweep need not have finished.
    m_epoch = static_cast<std::uint8_t>(++m_collections % 255 + 1);
    m_live = 0;
}

void Heap::mark(std::span<const Value> values)
{
    for (const Value value : values)
        mark(value);
}

/// Marks what the object holds, and gives the bytes that it has outside its cell.
std::size_t Heap::scan(Object& object)
{
    switch (object.type) {
    case Type::String: {
        const StringBuffer* buffer = static_cast<String&>(object).buffer;
        return buffer ? buffer->capacity / buffer->references : 0;
    }
    case Type::List:
    case Type::Point:
    case Type::Rect: {
        const auto& list = static_cast<List&>(object);
        mark(list.values());
        return list.capacity > List::smallCapacity ? (roomBefore(list) + list.capacity) * sizeof(Value) : 0;
    }
    case Type::PropList: {
        const auto& list = static_cast<PropList&>(object);
        for (const PropList::Entry& entry : list.entries()) {
            mark(entry.key);
            mark(entry.value);
        }
        return (roomBefore(list) + list.capacity) * sizeof(PropList::Entry)
               + (list.index ? list.index->mask * sizeof(KeyIndex::Bucket) : 0);
    }
    case Type::Instance:
    case Type::Script: {
        const auto& instance = static_cast<Instance&>(object);
        const std::span<const Value> own(instance.values, instance.script->properties.size());
        mark(own);
        mark(instance.extras);
        return own.size() > Instance::smallCapacity ? own.size_bytes() : 0;
    }
    default:
        if (object.type < Type::FirstHost)
            return 0;
        static_cast<ForeignBox&>(object).foreign->trace(*this);
        return static_cast<ForeignBox&>(object).foreign->byteSize();
    }
}

void Heap::finishMarking()
{
    // Marking is bound by the wait for memory, so objects pass through a short queue while their cells are fetched.
    constexpr std::size_t queueSize = 16;
    std::array<Object*, queueSize> queue{};
    for (std::size_t taken = 0, added = 0; taken < added || !m_gray.empty();) {
        for (; added - taken < queueSize && !m_gray.empty(); m_gray.pop_back())
            prefetch(queue[added++ % queueSize] = m_gray.back());
        if (Object& object = *queue[taken++ % queueSize]; object.mark != m_epoch) {
            object.mark = m_epoch;
            m_live += sizeof(Cell) + scan(object);
        }
        if (const Object* soon = queue[(taken + queueSize / 2) % queueSize]; soon && soon->type == Type::PropList)
            prefetch(static_cast<const PropList*>(soon)->items);
    }
    m_free = nullptr;
    m_sweptBlocks = 0;
    m_blocksToSweep = m_blocks.size();
    m_allocated = 0;
    // Near the limit, collect sooner, so that garbage is not what passes it.
    const std::size_t room = maxHeapBytes - std::min(m_live, maxHeapBytes);
    m_threshold = std::max(smallestThreshold, std::min(m_live, room / 2));
}

void Heap::sweepAll()
{
    while (m_sweptBlocks < m_blocksToSweep)
        sweep(*m_blocks[m_sweptBlocks++]);
    m_allocated = 0;
}

void Heap::changeScript(const Script& from, const Script& to)
{
    sweepAll();
    const auto valuesFor = [&](const Instance& old) {
        std::vector<Value> values(to.properties.size());
        for (std::size_t index = 0; index < values.size(); ++index) {
            if (const int slot = from.slot(to.properties[index]); slot >= 0)
                values[index] = old.values[slot];
        }
        return values;
    };
    std::ranges::copy(valuesFor(*from.self), to.self->values);
    for (const std::unique_ptr<CellBlock>& block : m_blocks) {
        for (Object& object : *block) {
            if (object.type != Type::Instance || static_cast<Instance&>(object).script != &from)
                continue;
            auto& instance = static_cast<Instance&>(object);
            const std::vector<Value> values = valuesFor(instance);
            void* room = values.size() > Instance::smallCapacity ? allocateBuffer(values.size() * sizeof(Value))
                                                                 : instance.small;
            release(instance);
            instance.values = static_cast<Value*>(room);
            instance.script = &to;
            std::ranges::uninitialized_copy(values, std::span(instance.values, values.size()));
        }
    }
}

} // namespace footlight::lingo

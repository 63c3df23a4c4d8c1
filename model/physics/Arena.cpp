#include "model/physics/Arena.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>

namespace footlight::physics {

namespace {

/// Before each piece, with the power of two that it has room for.
constexpr std::size_t headerBytes = 16;
constexpr std::size_t leastBlockBytes = std::size_t{256} << 10;

thread_local Arena* arenaInUse = nullptr;

} // namespace

Arena::Use::Use(Arena& arena)
    : m_before(std::exchange(arenaInUse, &arena))
{
}

Arena::Use::~Use()
{
    arenaInUse = m_before;
}

Arena& Arena::inUse()
{
    return *arenaInUse;
}

void* Arena::allocate(std::size_t bytes)
{
    const auto power = static_cast<std::size_t>(std::bit_width(std::max(bytes, headerBytes) - 1));
    if (void* reused = m_ledger.released.at(power)) {
        std::memcpy(static_cast<void*>(&m_ledger.released[power]), reused, sizeof(void*));
        return reused;
    }
    const std::size_t needed = headerBytes + (std::size_t{1} << power);
    while (m_ledger.block < m_blocks.size() && m_ledger.used + needed > m_blocks[m_ledger.block].size()) {
        ++m_ledger.block;
        m_ledger.used = 0;
    }
    if (m_ledger.block == m_blocks.size())
        m_blocks.emplace_back(std::max(needed, leastBlockBytes));
    std::byte* header = &m_blocks[m_ledger.block][m_ledger.used];
    m_ledger.used += needed;
    *header = static_cast<std::byte>(power);
    return header + headerBytes;
}

void Arena::release(void* memory)
{
    if (!memory)
        return;
    void*& first = m_ledger.released.at(static_cast<std::size_t>(*(static_cast<std::byte*>(memory) - headerBytes)));
    std::memcpy(memory, static_cast<const void*>(&first), sizeof(void*));
    first = memory;
}

Arena::Copy Arena::copy() const
{
    Copy made{m_ledger};
    for (std::size_t block = 0; block <= m_ledger.block && block < m_blocks.size(); ++block)
        made.bytes.insert(made.bytes.end(), m_blocks[block].data(), m_blocks[block].data() + bytesInUse(block));
    return made;
}

void Arena::restore(const Copy& copy)
{
    m_ledger = copy.ledger;
    const std::byte* next = copy.bytes.data();
    for (std::size_t block = 0; block <= m_ledger.block && block < m_blocks.size(); ++block) {
        std::copy_n(next, bytesInUse(block), m_blocks[block].data());
        next += bytesInUse(block);
    }
}

} // namespace footlight::physics

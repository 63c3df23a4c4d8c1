#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <list>
#include <unordered_map>

namespace footlight::inline base {

/// One hash of several values.
template <typename... Values>
std::size_t hashOf(const Values&... values)
{
    std::uint64_t hash = 0;
    ((hash = (hash ^ hash >> 29 ^ std::hash<Values>()(values)) * 0x9e3779b97f4a7c15U), ...);
    return static_cast<std::size_t>(hash ^ hash >> 32);
}

/// Keeps the values used most recently, up to a number of bytes. A key that the standard library cannot hash has a
/// member `hash()`.
template <typename Key, typename Value>
class RecentValues {
public:
    /// `age` leaves so many spare megabytes.
    explicit RecentValues(std::size_t megabytes, std::size_t spareMegabytes = 0)
        : m_room(megabytes << 20)
        , m_spare(spareMegabytes << 20)
    {
    }
    RecentValues(const RecentValues&) = delete;
    RecentValues& operator=(const RecentValues&) = delete;

    /// Null when there is none. Valid until the next `keep`.
    Value* find(const Key& key)
    {
        const auto found = m_entries.find(key);
        if (found == m_entries.end())
            return nullptr;
        m_order.splice(m_order.begin(), m_order, found->second.place);
        found->second.usedAt = m_now;
        return &found->second.value;
    }

    /// Valid until the next `keep`. A huge value counts as half the room, so that it is kept and leaves room for
    /// others.
    Value& keep(const Key& key, Value value, std::size_t bytes)
    {
        constexpr std::size_t overhead = 256;
        bytes = std::min(bytes + overhead, m_room / 2);
        drop(key);
        while (m_used + bytes > m_room)
            drop(m_order.back()->first);
        const auto added = m_entries.emplace(key, Entry{std::move(value), bytes, m_now, m_now, {}}).first;
        added->second.place = m_order.insert(m_order.begin(), &*added);
        m_used += bytes;
        return added->second.value;
    }

    void drop(const Key& key)
    {
        if (const auto found = m_entries.find(key); found != m_entries.end()) {
            m_used -= found->second.bytes;
            m_order.erase(found->second.place);
            m_entries.erase(found);
        }
    }

    /// For each frame that is drawn. It drops what has been idle for longer than it was in use, such as the steps of a
    /// zoom, or for some seconds. So memory follows what is on the stage, and not how long the movie has run.
    void age()
    {
        constexpr std::uint32_t someSeconds = 300;
        ++m_now;
        for (auto after = m_order.end(); m_used > m_spare && after != m_order.begin();) {
            const auto& [key, entry] = **std::prev(after);
            if (m_now - entry.usedAt > std::min(2 + entry.usedAt - entry.madeAt, someSeconds))
                drop(key);
            else
                --after;
        }
    }

private:
    struct Entry;
    using Order = std::list<const std::pair<const Key, Entry>*>;

    struct Entry {
        Value value;
        std::size_t bytes;
        std::uint32_t madeAt;
        std::uint32_t usedAt;
        typename Order::iterator place;
    };

    struct Hash {
        std::size_t operator()(const Key& key) const
        {
            if constexpr (requires { key.hash(); })
                return key.hash();
            else
                return std::hash<Key>()(key);
        }
    };

    std::unordered_map<Key, Entry, Hash> m_entries;
    Order m_order; ///< The latest first.
    std::size_t m_room;
    std::size_t m_spare;
    std::size_t m_used = 0;
    std::uint32_t m_now = 0;
};

} // namespace footlight::inline base

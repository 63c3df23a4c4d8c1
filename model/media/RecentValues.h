#pragma once

#include <QCache>

#include <algorithm>

namespace footlight::media {

/// Keeps the values used most recently, up to a number of bytes.
template <typename Key, typename Value>
class RecentValues {
public:
    explicit RecentValues(qsizetype megabytes)
        : m_cache(megabytes << 20)
    {
    }

    /// Null when there is none. Valid until the next `keep`.
    const Value* find(const Key& key) { return m_cache.object(key); }

    /// Valid until the next `keep`. A huge value counts as half the room, so that it is kept and leaves room for
    /// others.
    const Value& keep(const Key& key, Value value, std::size_t bytes)
    {
        constexpr qsizetype overhead = 1024;
        m_cache.insert(key, new Value(std::move(value)),
                       std::min(static_cast<qsizetype>(bytes) + overhead, m_cache.maxCost() / 2));
        return *m_cache.object(key);
    }

private:
    QCache<Key, Value> m_cache;
};

} // namespace footlight::media

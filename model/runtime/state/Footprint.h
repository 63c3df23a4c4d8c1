#pragma once

#include "model/runtime/scene/DisplayList.h"

#include <map>

namespace footlight::runtime {

/// Adds up the memory that a copy of a playback keeps alive. Each part counts itself, with an `addTo`.
class Footprint {
public:
    /// The members of this movie cost nothing, as they are kept in any case.
    explicit Footprint(movie::Movie authored);

    void add(std::size_t bytes) { m_ownBytes += bytes; }
    /// A container's own memory, without what its items point to.
    template <typename Container>
    void addItemsOf(const Container& items)
    {
        constexpr std::size_t bytesOfNode = 48;
        constexpr std::size_t bytesOfEmptyDeque = 600;
        constexpr bool hasNodes = requires { typename Container::key_type; };
        constexpr bool isDeque = !hasNodes && !std::ranges::contiguous_range<Container>;
        add(items.size() * (sizeof(*items.begin()) + (hasNodes ? bytesOfNode : 0)) + (isDeque ? bytesOfEmptyDeque : 0));
    }
    /// Something that other copies may share, and that counts once however often it is added.
    void addShared(const void* thing, std::size_t bytes) { m_sharedBytes[thing] = bytes; }
    /// These take null.
    void addMember(const movie::Member* member);
    void addPixels(const Pixels* pixels);
    void addPicture(const std::vector<DisplayItem>& items);

    /// In bytes, without what it shares with `earlier` unless that is null.
    std::size_t beyond(const Footprint* earlier) const;

private:
    movie::Movie m_authored;
    std::size_t m_ownBytes = 0;
    std::map<const void*, std::size_t> m_sharedBytes;
};

} // namespace footlight::runtime

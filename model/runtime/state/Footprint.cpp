#include "model/runtime/state/Footprint.h"

namespace footlight::runtime {

Footprint::Footprint(movie::Movie authored)
    : m_authored(std::move(authored))
{
}

void Footprint::addMember(const movie::Member* member)
{
    if (!member || member == m_authored.member(member->id))
        return;
    const auto* text = member->as<movie::Text>();
    addShared(member, sizeof(*member) + (text ? text->text.size() : 0));
    for (const movie::File* file : {member->script ? &*member->script : nullptr, member->mediaFile()}) {
        if (file)
            addShared(file->bytes.get(), file->contents().size());
    }
    if (const auto* bitmap = member->as<movie::Bitmap>())
        addPixels(bitmap->drawn.get());
}

void Footprint::addPixels(const Pixels* pixels)
{
    if (pixels)
        addShared(pixels, pixels->argb.size() * sizeof(std::uint32_t));
}

void Footprint::addPicture(const std::vector<DisplayItem>& items)
{
    addItemsOf(items);
    for (const DisplayItem& item : items) {
        addMember(item.member.get());
        addPicture(item.parts);
    }
}

std::size_t Footprint::beyond(const Footprint* earlier) const
{
    std::size_t bytes = m_ownBytes;
    for (const auto& [thing, size] : m_sharedBytes)
        bytes += earlier && earlier->m_sharedBytes.contains(thing) ? 0 : size;
    return bytes;
}

} // namespace footlight::runtime

#include "model/text/FontTables.h"

#include "model/text/HarfBuzz.h"

#include <array>
#include <span>

namespace footlight::text {

std::string tableWords(const std::vector<int>& values)
{
    std::string bytes;
    for (const int value : values)
        bytes += {static_cast<char>(value >> 8), static_cast<char>(value)};
    return bytes;
}

std::string fileOfTables(std::initializer_list<FontTable> tables)
{
    const Held<hb_face_t> builder(hb_face_builder_create(), hb_face_destroy);
    for (const auto& [tag, bytes] : tables)
        hb_face_builder_add_table(builder.get(), hb_tag_from_string(tag, -1), blobOver(bytes).get());
    return takeBytes(hb_face_reference_blob(builder.get()));
}

std::string faceOfCollection(const std::string& collection, unsigned index)
{
    const Held<hb_face_t> face(hb_face_create(blobOver(collection).get(), index), hb_face_destroy);
    const Held<hb_face_t> builder(hb_face_builder_create(), hb_face_destroy);
    std::array<hb_tag_t, 64> tags{};
    unsigned count = tags.size();
    hb_face_get_table_tags(face.get(), 0, &count, tags.data());
    for (const hb_tag_t tag : std::span(tags).first(count)) {
        const Held<hb_blob_t> table(hb_face_reference_table(face.get(), tag), hb_blob_destroy);
        hb_face_builder_add_table(builder.get(), tag, table.get());
    }
    return takeBytes(hb_face_reference_blob(builder.get()));
}

} // namespace footlight::text

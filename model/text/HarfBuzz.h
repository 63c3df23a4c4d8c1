#pragma once

#include <hb.h>

#include <memory>
#include <string>

/// HarfBuzz's objects, with owners.
namespace footlight::text {

template <typename T>
using Held = std::unique_ptr<T, void (*)(T*)>;

/// Copies nothing, so the bytes must outlive it and all that is made of it.
inline Held<hb_blob_t> blobOver(const std::string& bytes)
{
    return {
        hb_blob_create(bytes.data(), static_cast<unsigned>(bytes.size()), HB_MEMORY_MODE_READONLY, nullptr, nullptr),
        hb_blob_destroy};
}

/// Gives up the reference to the blob.
inline std::string takeBytes(hb_blob_t* blob)
{
    const Held<hb_blob_t> held(blob, hb_blob_destroy);
    unsigned size = 0;
    const char* data = hb_blob_get_data(blob, &size);
    return {data, data + size};
}

} // namespace footlight::text

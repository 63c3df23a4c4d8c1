#pragma once

#include <QString>

namespace footlight::tests {

/// The Markdown of docs/library-catalogue.md after its introduction, made by asking each item about itself.
QString catalogueSections();

} // namespace footlight::tests

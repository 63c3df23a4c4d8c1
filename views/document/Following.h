#pragma once

#include <functional>

class QObject;

namespace footlight::views {

class Document;

/// Calls `refresh` after each change, for as long as `owner` lasts. While a gesture is open, that is at most twenty
/// times a second, which looks live and leaves the time to what is being dragged.
void followAtLeisure(Document& document, QObject* owner, const std::function<void()>& refresh);

} // namespace footlight::views

#include "views/document/Following.h"

#include "views/document/Document.h"

#include <QTimer>

namespace footlight::views {

void followAtLeisure(Document& document, QObject* owner, const std::function<void()>& refresh)
{
    auto* rest = new QTimer(owner);
    rest->setSingleShot(true);
    rest->setInterval(50);
    const auto isBehind = std::make_shared<bool>(false);
    const auto catchUp = [=, &document] {
        if (!std::exchange(*isBehind, false))
            return;
        refresh();
        if (document.isInGesture())
            rest->start();
    };
    QObject::connect(&document, &Document::changed, owner, [=, &document] {
        *isBehind = true;
        if (!document.isInGesture() || !rest->isActive())
            catchUp();
    });
    QObject::connect(rest, &QTimer::timeout, owner, catchUp);
    QObject::connect(&document.history(), &QUndoStack::indexChanged, owner, catchUp);
}

} // namespace footlight::views

#include "views/form/PickButton.h"

#include "views/common/PanelParts.h"

#include <QCoreApplication>
#include <QToolButton>

namespace footlight::views {

namespace {

QString pickAdvice(const Place& place)
{
    if (place.kind == Place::Kind::Rect)
        return QCoreApplication::translate("PickButton", "Draw “%1” on the Stage").arg(place.label);
    return QCoreApplication::translate("PickButton", "Pick “%1” on the Stage").arg(place.label);
}

} // namespace

QToolButton* pickButton(StageLink& link, const std::shared_ptr<const Place>& place,
                        const std::function<void(const Literal&)>& answer, QWidget* parent)
{
    QToolButton* button = iconButton(QStringLiteral("pick"), pickAdvice(*place), QStringLiteral("pick"), parent);
    button->setToolTip(plainToolTip(pickAdvice(*place)));
    button->setCheckable(true);
    QObject::connect(button, &QToolButton::clicked, &link, [&link, place, answer, button](bool isDown) {
        if (isDown)
            link.startPick({place, button, answer});
        else
            link.cancelPick();
    });
    QObject::connect(&link, &StageLink::changed, button,
                     [&link, button] { button->setChecked(link.pick() && link.pick()->asker == button); });
    return button;
}

} // namespace footlight::views

#include "views/player/InputMethodLink.h"

#include "model/media/Conversions.h"
#include "views/player/Player.h"

#include <QGuiApplication>
#include <QInputMethodEvent>
#include <QLabel>

namespace footlight::player {

InputMethodLink::InputMethodLink(QWidget& view, Player& player, runtime::MediaSource& media,
                                 std::function<QTransform()> stageToView)
    : QObject(&view)
    , m_view(view)
    , m_player(player)
    , m_media(media)
    , m_stageToView(std::move(stageToView))
    , m_composing(new QLabel(&view))
{
    m_composing->setObjectName(QStringLiteral("composing"));
    m_composing->setTextFormat(Qt::PlainText);
    m_composing->setBackgroundRole(QPalette::Base);
    m_composing->setAutoFillBackground(true);
    m_composing->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_composing->hide();
    view.installEventFilter(this);
    connect(&player, &Player::pictureChanged, this, &InputMethodLink::followCaret);
    connect(&player, &Player::stateChanged, this, &InputMethodLink::followCaret);
}

bool InputMethodLink::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::InputMethod) {
        take(*static_cast<QInputMethodEvent*>(event));
        return true;
    }
    if (event->type() != QEvent::InputMethodQuery)
        return false;
    auto& question = *static_cast<QInputMethodQueryEvent*>(event);
    for (const Qt::InputMethodQuery query : {Qt::ImEnabled, Qt::ImCursorRectangle, Qt::ImHints}) {
        if (question.queries().testFlag(query))
            question.setValue(query, answer(query));
    }
    question.accept();
    return true;
}

const runtime::DisplayItem* InputMethodLink::focusedField() const
{
    const std::vector<runtime::DisplayItem>& items = m_player.picture().items;
    const auto found = std::ranges::find_if(items, [](const auto& item) { return item.selection.has_value(); });
    return found == items.end() || m_player.state() != Player::State::Playing ? nullptr : &*found;
}

QRect InputMethodLink::caretRect(const runtime::DisplayItem& field) const
{
    const Rect inBox = m_media.caretRect(*field.member->as<movie::Text>(), field.selection->end);
    const QRectF onStage(field.rect.left + inBox.left, field.rect.top + inBox.top, 1, inBox.height());
    return (media::toQt(field.placement()) * m_stageToView()).mapRect(onStage).toAlignedRect();
}

void InputMethodLink::followCaret()
{
    const runtime::DisplayItem* field = focusedField();
    if (const Channel channel = field ? field->channel : 0; std::exchange(m_channel, channel) != channel) {
        m_composing->hide();
        if (m_view.hasFocus())
            QGuiApplication::inputMethod()->reset();
        m_view.setAttribute(Qt::WA_InputMethodEnabled, field != nullptr);
    }
    if (const QRect caret = field ? caretRect(*field) : QRect(); std::exchange(m_caret, caret) != caret) {
        m_composing->move(caret.topLeft());
        if (m_view.hasFocus())
            QGuiApplication::inputMethod()->update(Qt::ImCursorRectangle);
    }
}

void InputMethodLink::take(const QInputMethodEvent& event)
{
    if (!focusedField())
        return;
    m_player.sendText(event.commitString());
    // The view may have been zoomed or scrolled since the caret last moved.
    followCaret();
    QFont font = m_view.font();
    font.setPixelSize(std::max(m_caret.height() * 3 / 4, 12));
    font.setUnderline(true);
    m_composing->setFont(font);
    m_composing->setText(event.preeditString());
    m_composing->adjustSize();
    m_composing->setVisible(!event.preeditString().isEmpty());
}

QVariant InputMethodLink::answer(Qt::InputMethodQuery query) const
{
    const runtime::DisplayItem* field = focusedField();
    if (query == Qt::ImEnabled)
        return field != nullptr;
    if (query == Qt::ImCursorRectangle)
        return field ? caretRect(*field) : QRect();
    // A movie takes text a character at a time, so words cannot be corrected afterward.
    return static_cast<int>(Qt::ImhMultiLine | Qt::ImhNoPredictiveText);
}

} // namespace footlight::player

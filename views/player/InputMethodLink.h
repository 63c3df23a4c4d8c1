#pragma once

#include "model/runtime/scene/DisplayList.h"

#include <QObject>
#include <QTransform>

#include <functional>

class QInputMethodEvent;
class QLabel;

namespace footlight::player {

class Player;

/// Lets dead keys and input methods type in a playing movie's fields, through a view of its stage. They are on only
/// while a field has the caret, so that they never take a game's keys.
class InputMethodLink : public QObject {
    Q_OBJECT

public:
    InputMethodLink(QWidget& view, Player& player, runtime::MediaSource& media,
                    std::function<QTransform()> stageToView);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// The text sprite that has the caret, or null.
    const runtime::DisplayItem* focusedField() const;
    /// In the view.
    QRect caretRect(const runtime::DisplayItem& field) const;
    void followCaret();
    void take(const QInputMethodEvent& event);
    QVariant answer(Qt::InputMethodQuery query) const;

    QWidget& m_view;
    Player& m_player;
    runtime::MediaSource& m_media;
    std::function<QTransform()> m_stageToView;
    QLabel* m_composing; ///< Shows unfinished text at the caret. The movie sees none of it until it is finished.
    Channel m_channel = 0;
    QRect m_caret;
};

} // namespace footlight::player

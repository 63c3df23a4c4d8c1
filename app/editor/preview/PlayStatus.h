#pragma once

#include <QWidget>

namespace footlight::player {
class Player;
}

namespace footlight::views {
class Document;
}

namespace footlight::app {

/// Says, beside the transport buttons, where the playhead is, how long the movie is, and whether a click on the stage
/// edits or plays.
class PlayStatus : public QWidget {
    Q_OBJECT

public:
    PlayStatus(views::Document& document, player::Player& player, QWidget* parent = nullptr);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString modeText() const;
    QString placeText() const;
    void refresh();

    const views::Document& m_document;
    const player::Player& m_player;
};

} // namespace footlight::app

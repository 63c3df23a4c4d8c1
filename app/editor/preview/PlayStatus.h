#pragma once

#include <QWidget>

namespace footlight::player {
class PreviewPlayer;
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
    PlayStatus(views::Document& document, player::PreviewPlayer& player, QWidget* parent = nullptr);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString modeText() const;
    QString placeText() const;
    void refresh();

    const views::Document& m_document;
    const player::PreviewPlayer& m_player;
};

} // namespace footlight::app

#pragma once

#include "views/common/LibraryItems.h"
#include "views/library/Demo.h"

#include <QTimer>
#include <QWidget>

class QLabel;

namespace footlight::views {

/// Floats beside the Library and plays a behavior's demo over and over, above its description. It takes no input, and
/// costs nothing while it is hidden.
class DemoCard : public QWidget {
    Q_OBJECT

public:
    DemoCard(media::MediaCache& media, QWidget* parent);

    /// `row` is the place on the screen that the card is to stand beside.
    void showBeside(const QRect& row, const LibraryItem& item, const movie::Member& behavior,
                    const QString& description);
    /// That of the item being shown, if any.
    const QString& path() const { return m_path; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void advance();
    void fitOnScreen();

    media::MediaCache& m_media;
    QLabel* m_name;
    QLabel* m_description;
    QLabel* m_problem;
    QString m_path;
    QRect m_row;
    std::unique_ptr<Demo> m_demo;
    QTimer m_clock;
};

} // namespace footlight::views

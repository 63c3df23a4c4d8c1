#pragma once

#include "views/paint/Brushwork.h"

#include <QObject>

#include <array>
#include <vector>

class QAction;
class QActionGroup;
class QToolBar;

namespace footlight::views {

class Document;

enum class PaintTool { Marquee, Lasso, Pencil, Brush, Eraser, Fill, Line, Eyedropper, Rectangle, Oval, RegPoint, Hand };

/// The tool in hand, the settings of each tool and the two colors, with the controls that change them.
class PaintTools : public QObject {
    Q_OBJECT

public:
    /// A tool shows a control for each setting that is not `unused`.
    struct Settings {
        static constexpr int unused = -1;

        int size = unused;
        int opacity = unused; ///< Percent.
        int tolerance = unused; ///< Percent.
        int soft = unused;
        int filled = unused;
        int smooth = unused;
    };

    explicit PaintTools(QObject* parent);

    /// In the order of `PaintTool`.
    QList<QAction*> actions() const;
    PaintTool tool() const;
    const Settings& settings() const { return m_settings[static_cast<std::size_t>(tool())]; }
    /// The left button paints with the first color, and the right with the second.
    QColor color(Qt::MouseButton button) const { return m_colors[button == Qt::RightButton]; }
    void setColor(Qt::MouseButton button, const QColor& color);
    void swapColors();
    void stepSize(int direction);
    Nib nib(Qt::MouseButton button) const;

    QWidget* makeToolBox(QWidget* parent);
    QToolBar* makeSettingsBar(QWidget* parent);
    QToolBar* makeColorBar(Document& document, QAction* swap, QWidget* parent);

signals:
    void toolChanged();
    void settingsChanged();

private:
    void addTool(const QString& name, const QString& iconName, const QString& text, Qt::Key key, const QString& advice,
                 const Settings& settings);
    void change(int Settings::* setting, int value);
    void addNumber(QToolBar* bar, int Settings::* setting, const QString& name, const QString& text,
                   const QString& suffix, int least, int most);
    void addSwitch(QToolBar* bar, int Settings::* setting, const QString& name, const QString& text);

    QActionGroup* m_tools;
    std::vector<Settings> m_settings;
    std::array<QColor, 2> m_colors{QColor(Qt::black), QColor(Qt::white)};
};

} // namespace footlight::views

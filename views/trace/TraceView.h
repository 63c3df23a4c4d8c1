#pragma once

#include "model/base/Ids.h"

#include <QTimer>
#include <QWidget>

#include <map>
#include <memory>

class QComboBox;
class QLabel;
class QLayout;
class QLineEdit;
class QTreeWidget;
class QTreeWidgetItem;

namespace footlight::player {
class PreviewPlayer;
}

namespace footlight::runtime {
class Tracer;
struct TraceEntry;
} // namespace footlight::runtime

namespace footlight::views {

class Document;

/// Tells what became of each click, key and message of the latest preview. They are noted whether or not it shows.
class TraceView : public QWidget {
    Q_OBJECT

public:
    /// The player must outlive it.
    TraceView(Document& document, player::PreviewPlayer& player, QWidget* parent = nullptr);
    ~TraceView() override;

    const std::shared_ptr<runtime::Tracer>& tracer() const { return m_tracer; }
    QSize sizeHint() const override;

signals:
    /// A span has been selected. `behavior` is the index of the one that the row is about, or negative.
    void spanReached(int behavior);
    void scriptRequested(footlight::MemberId member, int line, int column);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    struct Shown {
        QTreeWidgetItem* item = nullptr;
        std::uint64_t revision = 0;
    };

    QLayout* makeBar();
    void refresh();
    void rebuild();
    bool isWanted(const runtime::TraceEntry& entry) const;
    void showEntry(Shown& shown, const runtime::TraceEntry& entry);
    void fill(QTreeWidgetItem* item);
    void goTo(const QTreeWidgetItem* item);
    void selectSpan(SpanId id, MemberId script);
    void offerPlaces(QPoint position);

    Document& m_document;
    player::PreviewPlayer& m_player;
    std::shared_ptr<runtime::Tracer> m_tracer;
    QLineEdit* m_filter = nullptr;
    QComboBox* m_scope = nullptr;
    QTreeWidget* m_tree;
    QLabel* m_note;
    QTimer m_polling;
    std::map<std::uint64_t, Shown> m_shown; ///< By the entry's number. One that is filtered out has no item.
    std::uint64_t m_revision = 0;
    std::uint64_t m_opened = 0; ///< The latest click or key, which was opened unasked.
};

} // namespace footlight::views

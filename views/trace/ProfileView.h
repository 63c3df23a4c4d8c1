#pragma once

#include "model/base/Ids.h"

#include <QTimer>
#include <QWidget>

#include <map>
#include <memory>
#include <string>

class QLabel;
class QTreeWidget;
class QTreeWidgetItem;

namespace footlight::runtime {
class Tracer;
}

namespace footlight::views {

class Document;

/// The time and the calls of each behavior and its handlers. They are measured only while it is open.
class ProfileView : public QWidget {
    Q_OBJECT

public:
    ProfileView(const Document& document, std::shared_ptr<runtime::Tracer> tracer, QWidget* parent = nullptr);

    QSize sizeHint() const override;

signals:
    void scriptRequested(footlight::MemberId member, int line, int column);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void refresh();
    void goTo(const QTreeWidgetItem* item);

    const Document& m_document;
    std::shared_ptr<runtime::Tracer> m_tracer;
    QTreeWidget* m_table;
    QLabel* m_summary;
    QTimer m_polling;
    std::map<std::pair<std::string, MemberId>, QTreeWidgetItem*> m_rows;
};

} // namespace footlight::views

import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { dismiss, useNotices } from '../state/notices';
import { IconButton } from '../ui/Button';

export function Notices(): ReactNode {
  const notices = useNotices((state) => state.notices);
  return (
    <div className="notices" role="log" aria-live="polite" aria-label="Notices">
      {notices.map((notice) => (
        <div key={notice.message} className={`floating row ${notice.tone === 'error' ? 'danger' : ''}`}>
          <span className="grow">{notice.message}</span>
          <IconButton icon={X} label="Dismiss" onClick={() => dismiss(notice)} />
        </div>
      ))}
    </div>
  );
}

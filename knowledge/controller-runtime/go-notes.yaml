# What comparing the sources cannot tell. `~` is the module's path. Read from the releases in generated/go-symbols.json.
renamed:
  ~/pkg/cache.Options.Resync: ~/pkg/cache.Options.SyncPeriod
  ~/pkg/client.Options.Opts: ~/pkg/client.Options.WarningHandler
  ~/pkg/controller/controllerutil.Object: ~/pkg/client.Object
  ~/pkg/log/zap.Options.DestWritter: ~/pkg/log/zap.Options.DestWriter
  ~/pkg/manager.Manager.AddMetricsExtraHandler: ~/pkg/manager.Manager.AddMetricsServerExtraHandler
  ~/pkg/metrics.DefaultBindAddress: ~/pkg/metrics/server.DefaultBindAddress
advice:
  ~/pkg/builder.Builder.Watches: Pass the object itself, and give any other source to `WatchesRawSource`.
  ~/pkg/cache.BuilderWithOptions: Set `Cache` in the manager's options.
  ~/pkg/cache.MultiNamespacedCacheBuilder: Set `Cache.Namespaces` in the manager's options, or from 0.16 `Cache.DefaultNamespaces`.
  ~/pkg/cache.Options.Namespace: Use `Namespaces`, or from 0.16 `DefaultNamespaces`.
  ~/pkg/cache.Options.Namespaces: Use `DefaultNamespaces`.
  ~/pkg/cache.Options.SelectorsByObject: Use `ByObject`.
  ~/pkg/cache.Options.TransformByObject: Use `ByObject`.
  ~/pkg/cache.SelectorsByObject: Use `cache.Options.ByObject`.
  ~/pkg/client.NewDelegatingClient: Call `client.New`, with the reader in `client.Options.Cache`.
  ~/pkg/client.NewDelegatingClientInput: Use `client.CacheOptions`.
  ~/pkg/client/apiutil.NewDiscoveryRESTMapper: Use `NewDynamicRESTMapper`, with a client from `rest.HTTPClientFor`.
  ~/pkg/client/apiutil.WithExperimentalLazyMapper: Drop it. The mapper is always lazy.
  ~/pkg/client/apiutil.WithLazyDiscovery: Drop it. The mapper is always lazy.
  ~/pkg/client/fake.NewFakeClientWithScheme: Use `NewClientBuilder().WithScheme(scheme).WithRuntimeObjects(objects...).Build()`.
  ~/pkg/controller.Controller.Watch: Give the handler and the predicates to the source, as in `source.Kind(cache, object, handler)`.
  ~/pkg/handler.EnqueueRequestForOwner: Call it with the manager's scheme and mapper, the owner, and `handler.OnlyControllerOwner()` for `IsController`.
  ~/pkg/manager.Options.CertDir: Set it in `WebhookServer`, with `webhook.NewServer`.
  ~/pkg/manager.Options.ClientDisableCacheFor: Use `Client.Cache.DisableFor`.
  ~/pkg/manager.Options.DryRunClient: Use `Client.DryRun`.
  ~/pkg/manager.Options.Host: Set it in `WebhookServer`, with `webhook.NewServer`.
  ~/pkg/manager.Options.MetricsBindAddress: Use `Metrics.BindAddress`.
  ~/pkg/manager.Options.Namespace: Use `Cache.Namespaces`, or from 0.16 `Cache.DefaultNamespaces`.
  ~/pkg/manager.Options.Port: Set it in `WebhookServer`, with `webhook.NewServer`.
  ~/pkg/manager.Options.SyncPeriod: Use `Cache.SyncPeriod`.
  ~/pkg/manager.Options.TLSOpts: Set it in `WebhookServer`, with `webhook.NewServer`.
  ~/pkg/ratelimiter: Use `workqueue.TypedRateLimiter[reconcile.Request]`.
  ~/pkg/runtime/inject: Nothing is injected any more. Pass each value from the manager yourself.
  ~/pkg/source.Channel: Call `source.Channel(events, handler)`.
  ~/pkg/source.Kind: Give a builder's `Watches` the object itself. Elsewhere call `source.Kind` with the manager's cache.
  ~/pkg/source.NewKindWithCache: Use `source.Kind`, which takes the cache first.
  ~/pkg/webhook.Server: Hold it without a pointer, and make one with `webhook.NewServer(webhook.Options{})`.
  ~/pkg/webhook/admission.DecoderInjector: Make the decoder with `admission.NewDecoder`.
covered:
  ~/pkg/handler.EnqueueRequestForObject: "0.15"
  ~/pkg/handler.EventHandler: "0.15"
  ~/pkg/handler.Funcs: "0.15"
  ~/pkg/handler.MapFunc: "0.15"
  ~/pkg/webhook/admission.CustomValidator: "0.15"
  ~/pkg/webhook/admission.Validator: "0.15"
